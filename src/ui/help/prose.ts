import { syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";

/** Whether what is typed at a position is words, as opposed to code. */
export function findProse(state: EditorState, position: number): "comment" | "string" | undefined {
  const { name, from, to } = syntaxTree(state).resolveInner(position, -1);
  if (name === "LineComment" || name === "BlockComment") return "comment";
  if (!["String", "TemplateString", "Escape", "RegExp"].includes(name)) return undefined;
  const isClosed = to - from > 1 && state.sliceDoc(from, from + 1) === state.sliceDoc(to - 1, to);
  return position === to && isClosed ? undefined : "string";
}
