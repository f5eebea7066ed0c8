import { forEachDiagnostic } from "@codemirror/lint";
import { Prec, type Extension } from "@codemirror/state";
import { activateHover, closeHoverTooltips, EditorView, keymap } from "@codemirror/view";
import { marksOfLine } from "../../trace/lines.ts";
import { movesOf } from "../../trace/moves.ts";
import { t } from "../common/locale.ts";
import { helpInWords } from "../help/hover.ts";
import type { Session } from "../session/session.ts";

/** Ctrl+I shows what resting the pointer on the cursor would, and says it to a screen reader. */
export function explainingByKey(session: Session): Extension {
  async function explain(view: EditorView): Promise<void> {
    const { state } = view;
    const { head } = state.selection.main;
    const side = state.wordAt(head)?.to === head ? -1 : 1;
    const sentences = [await helpInWords(state, head, side)];
    if (view.state.doc !== state.doc) return;

    const line = state.doc.lineAt(head);
    forEachDiagnostic(state, ({ message }, from) => {
      if (from >= line.from && from <= line.to) sentences.push(message);
    });
    if (session.isCurrent) {
      const trace = session.runner.player.trace.value;
      const isOfLine = marksOfLine(trace, line.number);
      const count = movesOf(trace).filter((mark) => isOfLine[mark]).length;
      sentences.push(t("ui.lineDrew", { line: line.number, count }));
    }
    view.dispatch({ effects: EditorView.announce.of(sentences.join(" ").replaceAll("`", "")) });
    // Last, since any update calls off a tooltip that is on its way.
    activateHover(view, head, side, {
      until: ({ docChanged, selection }) => docChanged || !!selection,
    });
  }

  return Prec.high(
    keymap.of([
      { key: "Mod-i", run: (view) => (void explain(view), true) },
      {
        key: "Escape",
        run(view) {
          view.dispatch({ effects: closeHoverTooltips });
          // Escape goes on to close whatever else is open.
          return false;
        },
      },
    ]),
  );
}
