import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import type { Language } from "./language.ts";
import type { LanguageId } from "./list.ts";

const PARSERS: Record<LanguageId, Language["parser"]> = {
  typescript: javascript.configure({ dialect: "ts" }),
  python,
};

/** Shared by the editor and the lessons' listings, so that code looks the same in both. */
export const highlighter = tagHighlighter([
  { tag: tags.keyword, class: "code-keyword" },
  { tag: [tags.number, tags.bool, tags.null], class: "code-number" },
  { tag: [tags.string, tags.regexp], class: "code-string" },
  { tag: tags.comment, class: "code-comment" },
  { tag: tags.typeName, class: "code-type" },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
    ],
    class: "code-function",
  },
]);

/** Code in pieces, each with its CSS classes or "". */
export function highlight(language: LanguageId, code: string): [text: string, classes: string][] {
  const pieces: [string, string][] = [];
  const add = (text: string, classes = ""): number => pieces.push([text, classes]);
  highlightCode(code, PARSERS[language].parse(code), highlighter, add, () => add("\n"));
  return pieces;
}
