import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/** A pointer on its way somewhere else should not make the picture flash. */
const DWELL_MILLISECONDS = 200;

/**
 * Reports the line that the pointer rests on, or that the cursor was moved to. It reports none once
 * that leaves or typing starts.
 */
export function pointingAtLines(onPoint: (line: number | undefined) => void): Extension {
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
