import { EditorState, type Extension } from "@codemirror/state";
import { tooltips, ViewPlugin } from "@codemirror/view";
import { t } from "../common/language.ts";
import type { Runner } from "../session/runner.ts";
import { argumentHint } from "./argument-hint.ts";
import { completion } from "./completion.ts";
import { hover } from "./hover.ts";
import { startService } from "./service.ts";

const LOOK_EVERY_MILLISECONDS = 250;

/** Completion, hover text and argument hints. */
export function editorHelp(runner: Runner): Extension {
  return [
    completion,
    hover,
    argumentHint,
    startAfterDrawing(runner),
    EditorState.phrases.of({ Completions: t("help.suggestions") }),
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
}

/** The service is the largest download by far, and must not hold up the first picture. */
function startAfterDrawing(runner: Runner): Extension {
  return ViewPlugin.define(() => {
    const timer = setInterval(() => {
      const hasRun = runner.latest.value !== undefined;
      if (!hasRun || !document.querySelector('.stage-frame .stage[aria-busy="false"]')) return;
      clearInterval(timer);
      startService();
    }, LOOK_EVERY_MILLISECONDS);
    return { destroy: () => clearInterval(timer) };
  });
}
