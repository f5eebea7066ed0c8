import { isolateHistory } from "@codemirror/commands";
import { diff } from "@codemirror/merge";
import type { EditorView } from "@codemirror/view";

/** For when a fix, Reset, an earlier version, another tab or another locale changes the code. */
export function showCode(view: EditorView, code: string): void {
  const shown = view.state.doc.toString();
  if (code === shown) return;
  // Only what differs is replaced, which keeps the cursor and the breakpoints in place.
  const changes = diff(shown, code, { timeout: 50 }).map(({ fromA, toA, fromB, toB }) => ({
    from: fromA,
    to: toA,
    insert: code.slice(fromB, toB),
  }));
  view.dispatch({ changes, annotations: isolateHistory.of("full") });
}
