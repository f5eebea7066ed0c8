import { historyField } from "@codemirror/commands";
import { EditorState, type Extension } from "@codemirror/state";
import { breakpointsField } from "./breakpoints.ts";

const FIELDS = { history: historyField, breakpoints: breakpointsField };

/** By sketch, for as long as the page is open. */
const kept = new Map<string, { doc: string }>();

/** Undo must not bring back the last student's code. */
export function forgetStates(): void {
  kept.clear();
}

/** Lets Undo, the cursor and breakpoints outlast a visit to another example or page. */
export function keepState(id: string, state: EditorState): void {
  kept.set(id, state.toJSON(FIELDS));
}

export function findKeptState(
  id: string,
  doc: string,
  extensions: Extension,
): EditorState | undefined {
  const json = kept.get(id);
  return json?.doc === doc ? EditorState.fromJSON(json, { extensions }, FIELDS) : undefined;
}
