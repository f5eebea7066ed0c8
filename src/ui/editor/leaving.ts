import { Prec, type Extension } from "@codemirror/state";
import { EditorView, showPanel, ViewPlugin } from "@codemirror/view";

const KEYS_THAT_KEEP_THE_MODE = ["Tab", "Shift", "Control", "Alt", "Meta"];

/**
 * Tab indents only once the student has begun to work in the editor. On arriving, and after Escape,
 * it moves the focus. CodeMirror's own Escape lasts two seconds, and not if it closed something.
 */
export const leavingByTab: Extension = Prec.highest(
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

/** Tells the editor's keys: always to a screen reader, and on the page to anyone who presses Tab. */
export function tellingKeys(keys: string): Extension {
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
