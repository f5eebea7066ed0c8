import { tagHighlighter, tags } from "@lezer/highlight";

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
