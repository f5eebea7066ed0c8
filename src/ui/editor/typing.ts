import type { Extension, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Typing } from "../session/typing.ts";

/** Tells `typing` which line is being typed, and when an input method is at work. */
export function reportTyping(typing: Typing): Extension {
  return [
    EditorView.domEventObservers({
      compositionstart: () => void (typing.isComposing.value = true),
      compositionend: () => void (typing.isComposing.value = false),
      blur: () => typing.finish(),
    }),
    EditorView.updateListener.of(({ state, transactions, docChanged }) => {
      const line = state.doc.lineAt(state.selection.main.head).number;
      if (transactions.some(isKeystroke)) typing.typeOn(line);
      else if (docChanged || line !== typing.line.peek()) typing.finish();
    }),
  ];
}

/** A few characters typed or deleted within one line, as opposed to a paste or a new line. */
function isKeystroke(transaction: Transaction): boolean {
  if (transaction.isUserEvent("input.type.compose")) return true;
  const { changes, startState, newDoc } = transaction;
  let longest = 0;
  changes.iterChanges(
    (_from, _to, _newFrom, _newTo, { length }) => (longest = Math.max(longest, length)),
  );
  const isByKey = transaction.isUserEvent("input.type") || transaction.isUserEvent("delete");
  // A bracket brings its partner.
  return isByKey && longest <= 2 && newDoc.lines === startState.doc.lines;
}
