import DOMPurify from "dompurify";
import type { Assignment } from "../../assignment/assignment.ts";
import { checkOf, examplesOf, inputsOf, solutionOf } from "../../assignment/judging.ts";
import type { ExampleCall } from "../../checks/examples/check.ts";
import type { Exercise } from "../../course/course.ts";
import { LANGUAGE_IDS } from "../../languages/list.ts";
import { loadParser } from "../../languages/highlight.ts";
import { StudentError } from "../../messages/message.ts";
import { lex, toHtml } from "../../prose/markdown.ts";
import { ASSIGNED_PREFIX } from "../../workbook/work.ts";

const TAGS =
  `#text p br hr h1 h2 h3 h4 h5 h6 ul ol li blockquote pre code span a b strong i em u del
  sub sup kbd table thead tbody tr th td details summary`.split(/\s+/);

const purifier = DOMPurify();
// Any other class could make the text look like a part of the page, such as a verdict.
purifier.addHook("uponSanitizeAttribute", (_, attribute) => {
  const { attrName, attrValue } = attribute;
  if (attrName === "class") attribute.keepAttr = /^(code-[a-z]+|unbroken)$/.test(attrValue);
});
purifier.addHook("afterSanitizeAttributes", (node) => {
  if (node.tagName === "PRE") node.setAttribute("tabindex", "0");
  if (!node.getAttribute("href")?.startsWith("http")) return;
  node.setAttribute("target", "_blank");
  node.setAttribute("rel", "noreferrer");
});

/** Markdown from a link or a file, as HTML that runs nothing and loads nothing. */
export function renderSafely(markdown: string): string {
  return purifier.sanitize(toHtml(lex(markdown)), {
    ALLOWED_TAGS: TAGS,
    ALLOWED_ATTR: ["href", "class", "start", "align"],
    ADD_URI_SAFE_ATTR: [],
    ALLOWED_URI_REGEXP: /^(?:(?:https?:\/\/|#\/)[^<>]*|\w+)$/,
    ALLOW_ARIA_ATTR: false,
    ALLOW_DATA_ATTR: false,
  });
}

/** Listings are plain until this has resolved. */
export async function loadParsers(): Promise<true> {
  await Promise.allSettled(LANGUAGE_IDS.map(loadParser));
  return true;
}

/** An assignment as the workspace takes it. */
export function exerciseOf(assignment: Assignment): Exercise {
  const { id, task, hints, language, starter, solution } = assignment;
  return {
    type: "exercise",
    id: ASSIGNED_PREFIX + id,
    // It would be read as HTML. The page shows the assignment's own, as text.
    title: "",
    task: [{ type: "html", html: renderSafely(task) }],
    hints: hints.filter((hint) => hint.trim()).map(renderSafely),
    code: { [language]: starter },
    firstLineToEdit: { [language]: 1 },
    inputs: inputsOf(assignment),
    solutions: solution ? [{ title: "", language, code: solution }] : [],
    hasOwnCheck: exampleCallsOf(assignment).length > 0,
    judging: {
      loadCheck: async () => checkOf(assignment),
      solution: (host, options) => solutionOf(assignment, host, options),
    },
  };
}

/** None while they cannot be read, as in a draft. */
export function exampleCallsOf(assignment: Assignment): ExampleCall[] {
  try {
    return examplesOf(assignment).calls;
  } catch (error) {
    if (error instanceof StudentError) return [];
    throw error;
  }
}
