import type { JSX } from "preact";
import { inLanguage } from "../../languages/passages.ts";
import { useProseLanguage } from "./sketch-language.ts";

/** A message as text, with its `backticked` parts as code. It may hold anything a student typed. */
export function MessageText({ text }: { text: string }): JSX.Element | null {
  if (!text) return null;
  // A page translator rearranges the parts of a sentence, so new text gets a new element.
  return (
    <span key={text} class="message">
      {text.split(/`([^`]*)`/).map((part, i) => (i % 2 === 1 ? <code key={i}>{part}</code> : part))}
    </span>
  );
}

/** Markup from the course's own files or from `renderSafely`, and never from anywhere else. */
export function CourseHtml({ html, as: Tag = "span", class: name }: CourseHtmlProps): JSX.Element {
  const markup = inLanguage(html, useProseLanguage()).replace(
    /<code(?=[ >])/g,
    '<code translate="no"',
  );
  return <Tag class={name} dangerouslySetInnerHTML={{ __html: markup }} />;
}

interface CourseHtmlProps {
  html: string;
  as?: "span" | "div" | "p" | "figcaption";
  class?: string;
}

/** The words of some of the course's HTML, for a table, a file or an attribute. */
export function plainTextOf(html: string): string {
  return new DOMParser().parseFromString(html, "text/html").body.textContent;
}
