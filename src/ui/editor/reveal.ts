import type { StateEffect } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Session } from "../session/session.ts";
import type { Annotations } from "./annotations.ts";

/** Scrolls to the line that a paused run is at, unless the student is working in the editor. */
export function reveal(
  { current, caller }: Annotations,
  { state: { doc }, hasFocus }: EditorView,
  { runner: { player }, quiz }: Session,
): StateEffect<unknown>[] {
  // A question pauses in a helper such as `moveTo`, but is about the function that called it.
  const isAsking = quiz?.isWaiting.value;
  const line = isAsking && player.frames.value.length > 2 ? caller : current;
  if (!line || line > doc.lines || player.direction.value !== 0 || hasFocus) return [];
  const where = isAsking ? { y: "center" as const } : { yMargin: 40 };
  return [EditorView.scrollIntoView(doc.line(line).from, where)];
}

/** Puts the cursor at a position, in the middle of the editor. */
export function goTo(view: EditorView, position: number): void {
  const anchor = Math.min(position, view.state.doc.length);
  view.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: "center" }),
  });
  view.focus();
}
