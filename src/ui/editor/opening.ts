import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, type EditorViewConfig } from "@codemirror/view";
import type { Draft } from "../session/draft.ts";
import { findKeptState } from "./kept-state.ts";
import { topLineFor } from "./top-line.ts";

/** The editor opens where the student left it or, in an exercise, where the work begins. */
export function openingOf(draft: Draft, extensions: Extension): EditorViewConfig {
  const state =
    findKeptState(draft.id, draft.code.value, extensions) ?? freshState(draft, extensions);
  const { doc, selection } = state;
  const topLine = topLineFor(doc.lineAt(selection.main.head).number);
  if (topLine === 1) return { state };
  // Measured from the top, because the console and the checks have yet to take their room below.
  const top = doc.line(topLine).from;
  return { state, scrollTo: EditorView.scrollIntoView(top, { y: "start", yMargin: 0 }) };
}

function freshState(draft: Draft, extensions: Extension): EditorState {
  const state = EditorState.create({ doc: draft.code.value, extensions });
  const anchor = state.doc.line(draft.firstLineToEdit).from;
  return state.update({ selection: { anchor } }).state;
}
