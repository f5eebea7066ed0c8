import type { Extension, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Typing } from "../session/typing.ts";

/** A pointer on its way somewhere else should not make the picture flash. */
const DWELL_MILLISECONDS = 200;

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
  // Typing a bracket inserts the closing one too.
  return isByKey && longest <= 2 && newDoc.lines === startState.doc.lines;
}

/**
 * Reports the line that the pointer rests on, or that the cursor was moved to. It reports none once
 * that leaves or typing starts.
 */
export function reportPointedLine(onPoint: (line: number | undefined) => void): Extension {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let pointed: number | undefined;

  function point(line: number | undefined): void {
    if (line === pointed) return;
    pointed = line;
    clearTimeout(timer);
    onPoint(undefined);
    if (line) timer = setTimeout(() => onPoint(line), DWELL_MILLISECONDS);
  }

  return EditorView.domEventObservers({
    mousemove({ target }, view) {
      const element = (target as Element).closest(".cm-line");
      point(element ? view.state.doc.lineAt(view.posAtDOM(element)).number : undefined);
    },
    mouseleave: () => point(undefined),
    blur: () => point(undefined),
    keydown: () => point(undefined),
    keyup({ key }, { state }) {
      const { head, empty } = state.selection.main;
      if (empty && (key === "ArrowUp" || key === "ArrowDown")) point(state.doc.lineAt(head).number);
    },
  });
}
