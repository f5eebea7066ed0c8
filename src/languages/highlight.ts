import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { parser as javascript } from "@lezer/javascript";
import type { Language } from "./language.ts";
import type { LanguageId } from "./list.ts";

/** A function stands for a parser that has yet to be downloaded. */
const parsers: Record<LanguageId, Language["parser"] | (() => Promise<Language["parser"]>)> = {
  typescript: javascript.configure({ dialect: "ts" }),
  python: async () => (await import("@lezer/python")).parser,
};

export function canHighlight(language: LanguageId): boolean {
  return typeof parsers[language] !== "function";
}

export async function loadParser(language: LanguageId): Promise<void> {
  const parser = parsers[language];
  if (typeof parser === "function") parsers[language] = await parser();
}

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

/** Code in pieces, each with its CSS classes or "". It has none until its parser is loaded. */
export function highlight(language: LanguageId, code: string): [text: string, classes: string][] {
  const parser = parsers[language];
  if (typeof parser === "function") return [[code, ""]];
  const pieces: [string, string][] = [];
  const add = (text: string, classes = ""): number => pieces.push([text, classes]);
  highlightCode(code, parser.parse(code), highlighter, add, () => add("\n"));
  return pieces;
}
