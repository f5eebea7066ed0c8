import { syntaxTree } from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/**
 * Typing `{` brings its `}`, and Enter moves that down. A student who then types the `}` themselves,
 * on a line of its own, means the one that is already there.
 */
export const stepOverClosingBrace: Extension = EditorView.inputHandler.of(
  (view, from, to, text) => {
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
  },
);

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
