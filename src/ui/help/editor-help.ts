import { EditorState, type Extension } from "@codemirror/state";
import { hoverTooltip, tooltips } from "@codemirror/view";
import { languageOf } from "../../languages/editing.ts";
import type { Hover } from "../../languages/language.ts";
import { phrase } from "../common/say.tsx";
import { languageServiceFor } from "../session/language-service.ts";
import { argumentHint } from "./argument-hint.ts";
import { mountCard } from "./card-view.tsx";
import { completion } from "./completion.ts";

/** Longer than the pause that highlights a line's strokes, so that those come without a tooltip. */
const DWELL_MILLISECONDS = 500;

const hover: Extension = hoverTooltip(
  async (view, position, side) => {
    const { doc } = view.state;
    const found = await findHelp(view.state, position, side);
    if (!found || view.state.doc !== doc || view.compositionStarted) return null;
    const language = languageOf(view.state);
    return { pos: found.from, end: found.to, create: () => mountCard({ ...found, language }) };
  },
  { hoverTime: DWELL_MILLISECONDS, hideOnChange: true },
);

/** Completion, hover text and argument hints. They are silent until the service is started. */
export const editorHelp: Extension = [
  completion,
  hover,
  argumentHint,
  // A getter follows the locale. New phrases would make CodeMirror rebuild the whole editor.
  EditorState.phrases.of({
    get Completions() {
      return phrase("help.suggestions");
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

function findHelp(state: EditorState, position: number, side: number): Promise<Hover | undefined> {
  const at = side < 0 ? position - 1 : position;
  return languageServiceFor(languageOf(state)).ask("findHover", state.doc.toString(), at);
}

/** The text of the card that hovering there shows, if there is one. */
export async function helpInWords(
  state: EditorState,
  position: number,
  side: number,
): Promise<string> {
  const found = await findHelp(state, position, side);
  if (!found) return "";
  const { dom, destroy } = mountCard({ ...found, language: languageOf(state) });
  const text = Array.from(dom.firstChild!.childNodes, (part) => part.textContent).join(" ");
  destroy();
  return text;
}
