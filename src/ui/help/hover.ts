import type { Extension, Text } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import { mountCard } from "./card-view.tsx";
import { ask } from "./service.ts";

/** Longer than the pause that lights a line's strokes, so that one can point without being told. */
const DWELL_MILLISECONDS = 500;

const findHelp = (doc: Text, position: number, side: number): ReturnType<typeof ask<"findHover">> =>
  ask("findHover", doc.toString(), side < 0 ? position - 1 : position);

export const hover: Extension = hoverTooltip(
  async (view, position, side) => {
    const { doc } = view.state;
    const found = await findHelp(doc, position, side);
    if (!found || view.state.doc !== doc || view.compositionStarted) return null;
    return { pos: found.from, end: found.to, create: () => mountCard(found) };
  },
  { hoverTime: DWELL_MILLISECONDS, hideOnChange: true },
);

/** The text of the card that hovering there shows, if there is one. */
export async function helpInWords(doc: Text, position: number, side: number): Promise<string> {
  const found = await findHelp(doc, position, side);
  if (!found) return "";
  const { dom, destroy } = mountCard(found);
  const text = Array.from(dom.firstChild!.childNodes, (part) => part.textContent).join(" ");
  destroy();
  return text;
}
