import type { JSX } from "preact";

/** A message as text, with its `backticked` parts as code. It may hold anything a student typed. */
export function Words({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split(/`([^`]*)`/).map((part, i) => (i % 2 === 1 ? <code key={i}>{part}</code> : part))}
    </>
  );
}

/** Markup from the course's own files, never from a student. */
export function CourseHtml({ html, as: Tag = "span", class: name }: CourseHtmlProps): JSX.Element {
  return <Tag class={name} dangerouslySetInnerHTML={{ __html: html }} />;
}

interface CourseHtmlProps {
  html: string;
  as?: "span" | "div" | "p" | "figcaption";
  class?: string;
}
