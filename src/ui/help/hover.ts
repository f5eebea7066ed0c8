import type { EditorState, Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import { languageOf } from "../../languages/editing.ts";
import type { Hover } from "../../languages/language.ts";
import { helpFor } from "../session/language-service.ts";
import { mountCard } from "./card-view.tsx";

/** Longer than the pause that lights a line's strokes, so that one can point without being told. */
const DWELL_MILLISECONDS = 500;

function findHelp(state: EditorState, position: number, side: number): Promise<Hover | undefined> {
  const at = side < 0 ? position - 1 : position;
  return helpFor(languageOf(state)).ask("findHover", state.doc.toString(), at);
}

export const hover: Extension = hoverTooltip(
  async (view, position, side) => {
    const { doc } = view.state;
    const found = await findHelp(view.state, position, side);
    if (!found || view.state.doc !== doc || view.compositionStarted) return null;
    return { pos: found.from, end: found.to, create: () => mountCard(found) };
  },
  { hoverTime: DWELL_MILLISECONDS, hideOnChange: true },
);

/** The text of the card that hovering there shows, if there is one. */
export async function helpInWords(
  state: EditorState,
  position: number,
  side: number,
): Promise<string> {
  const found = await findHelp(state, position, side);
  if (!found) return "";
  const { dom, destroy } = mountCard(found);
  const text = Array.from(dom.firstChild!.childNodes, (part) => part.textContent).join(" ");
  destroy();
  return text;
}
