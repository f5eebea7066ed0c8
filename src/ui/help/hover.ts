import type { Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import { mountCard } from "./card-view.tsx";
import { ask } from "./service.ts";

/** Longer than the pause that lights a line's strokes, so that one can point without being told. */
const DWELL_MILLISECONDS = 500;

export const hover: Extension = hoverTooltip(
  async (view, position, side) => {
    const { doc } = view.state;
    const found = await ask("findHover", doc.toString(), side < 0 ? position - 1 : position);
    if (!found || view.state.doc !== doc || view.compositionStarted) return null;
    return { pos: found.from, end: found.to, create: () => mountCard(found) };
  },
  { hoverTime: DWELL_MILLISECONDS, hideOnChange: true },
);
