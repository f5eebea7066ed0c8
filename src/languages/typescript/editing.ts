import { typescriptLanguage } from "@codemirror/lang-javascript";
import { syntaxTree } from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Editing } from "../language.ts";
import HelpWorker from "./service/worker.ts?worker";

/**
 * Typing `{` brings its `}`, and Enter moves that down. A student who then types the `}` themselves,
 * on a line of its own, means the one that is already there.
 */
const stepOverClosingBrace: Extension = EditorView.inputHandler.of((view, from, to, text) => {
  const { state } = view;
  const line = state.doc.lineAt(from);
  if (text !== "}" || from !== to || line.text.trim() !== "" || line.number === state.doc.lines)
    return false;
  const next = state.doc.line(line.number + 1);
  const indent = next.text.search(/\S/);
  if (next.text[indent] !== "}" || lacksABrace(state)) return false;

  view.dispatch({
    changes: { from: line.from, to: next.from },
    selection: { anchor: line.from + indent + 1 },
    userEvent: "input.type",
  });
  return true;
});

function lacksABrace(state: EditorState): boolean {
  let open = 0;
  syntaxTree(state).iterate({
    enter({ name }) {
      if (name === "{") open++;
      if (name === "}") open--;
    },
  });
  return open > 0;
}

function findProse(state: EditorState, position: number): "comment" | "string" | undefined {
  const { name, from, to } = syntaxTree(state).resolveInner(position, -1);
  if (name === "LineComment" || name === "BlockComment") return "comment";
  if (!["String", "TemplateString", "Escape", "RegExp"].includes(name)) return undefined;
  const isClosed = to - from > 1 && state.sliceDoc(from, from + 1) === state.sliceDoc(to - 1, to);
  return position === to && isClosed ? undefined : "string";
}

export const typescriptEditing: Editing = {
  support: [typescriptLanguage, stepOverClosingBrace],
  findProse,
  service: () => new HelpWorker({ name: "help" }),
};
