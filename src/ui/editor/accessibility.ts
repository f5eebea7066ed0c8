import { forEachDiagnostic } from "@codemirror/lint";
import { Prec, type Extension } from "@codemirror/state";
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  keymap,
  showPanel,
  ViewPlugin,
} from "@codemirror/view";
import { marksOfLine } from "../../trace/lines.ts";
import { movesOf } from "../../trace/moves.ts";
import { t } from "../common/locale.ts";
import { helpInWords } from "../help/editor-help.ts";
import type { Session } from "../session/session.ts";

const KEYS_THAT_KEEP_THE_MODE = ["Tab", "Shift", "Control", "Alt", "Meta"];

/**
 * Tab indents only once the student has begun to work in the editor. On arriving, and after Escape,
 * it moves the focus. CodeMirror's own Escape lasts two seconds, and not if it closed something.
 */
export const tabFocusMode: Extension = Prec.highest(
  ViewPlugin.define(
    (view) => {
      // The view cannot be told anything while it is being made.
      queueMicrotask(() => view.setTabFocusMode(true));
      return {};
    },
    {
      eventObservers: {
        keydown({ key }, view) {
          if (!KEYS_THAT_KEEP_THE_MODE.includes(key)) view.setTabFocusMode(key === "Escape");
        },
        beforeinput: (_event, view) => view.setTabFocusMode(false),
        mousedown: (_event, view) => view.setTabFocusMode(false),
        blur: (_event, view) => view.setTabFocusMode(true),
      },
    },
  ),
);

/** Lists the editor's keys: always to a screen reader, and on the page to anyone who presses Tab. */
export function keyHint(keys: string): Extension {
  return [
    EditorView.contentAttributes.of({ "aria-description": keys }),
    EditorView.domEventObservers({
      keyup({ key }, { dom }) {
        if (key === "Tab") dom.toggleAttribute("data-tabbed", true);
      },
    }),
    showPanel.of(() => ({
      dom: Object.assign(document.createElement("p"), { className: "key-hint", textContent: keys }),
    })),
  ];
}

/** Ctrl+I shows the hover text for the cursor's position, and says it to a screen reader. */
export function explainAtCursor(session: Session): Extension {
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
