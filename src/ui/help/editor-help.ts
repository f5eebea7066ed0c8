import { EditorState, type Extension } from "@codemirror/state";
import { tooltips } from "@codemirror/view";
import { t } from "../common/locale.ts";
import { argumentHint } from "./argument-hint.ts";
import { completion } from "./completion.ts";
import { hover } from "./hover.ts";

/** Completion, hover text and argument hints. They are silent until the service is started. */
export const editorHelp: Extension = [
  completion,
  hover,
  argumentHint,
  // A getter follows the locale. New phrases would make CodeMirror rebuild the whole editor.
  EditorState.phrases.of({
    get Completions() {
      return t("help.suggestions");
    },
  }),
  // Nothing may cover the buttons above the editor.
  tooltips({
    tooltipSpace: ({ dom }) => ({
      top: Math.max(0, dom.getBoundingClientRect().top),
      left: 0,
      right: document.documentElement.clientWidth,
      bottom: document.documentElement.clientHeight,
    }),
  }),
];
