import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, type EditorViewConfig } from "@codemirror/view";
import type { Draft } from "../session/draft.ts";
import { findKeptState } from "./kept-state.ts";

/** On a small laptop, this line and a few more are in sight without scrolling. */
const LAST_EARLY_LINE = 12;
const LINES_OF_CONTEXT = 5;

/** The editor opens where the student left it or, in an exercise, where the work begins. */
export function openingOf(draft: Draft, extensions: Extension): EditorViewConfig {
  const state =
    findKeptState(draft.id, draft.code.value, extensions) ?? freshState(draft, extensions);
  const { doc, selection } = state;
  const line = doc.lineAt(selection.main.head).number;
  if (line <= LAST_EARLY_LINE) return { state };
  // Measured from the top, because the console and the checks have yet to take their room below.
  const top = doc.line(line - LINES_OF_CONTEXT).from;
  return { state, scrollTo: EditorView.scrollIntoView(top, { y: "start", yMargin: 0 }) };
}

function freshState(draft: Draft, extensions: Extension): EditorState {
  const activity = draft.activity.value;
  const line = activity.type === "exercise" ? activity.firstLineToEdit : 1;
  const state = EditorState.create({ doc: draft.code.value, extensions });
  // Saved work may be shorter than the starter.
  const anchor = state.doc.line(Math.min(line, state.doc.lines)).from;
  return state.update({ selection: { anchor } }).state;
}
