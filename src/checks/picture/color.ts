import { addTo } from "../../languages/typescript/compiler/syntax.ts";
import { message } from "../../messages/message.ts";
import { differenceOf, type Stretch } from "../../trace/difference.ts";
import { backgroundAt, type Segment } from "../../trace/ink.ts";
import { DEFAULT_PAINT } from "../../trace/squares.ts";
import { Mark, type Trace } from "../../trace/trace.ts";
import { cssColor } from "../../turtle/colors.ts";
import type { Run } from "../run.ts";
import { areasOf, findPatch, stepFor } from "./areas.ts";
import { endsOf, formatPoint, spotsOf, type PictureFault } from "./fault.ts";
import { ITEM_KINDS, itemsOf, judgedMarks, twinFinder } from "./items.ts";

/** The first thing in the wrong colour, given pictures of the same shape. */
export function findColorFault(run: Run, reference: Run): PictureFault | undefined {
  const lines = findMiscolored(run.segments, reference.segments);
  if (lines) {
    const { color, stretches } = lines;
    return {
      words: message("check.lineColor", { color, ...endsOf(stretches[0]) }),
      spots: { stretches },
    };
  }
  for (const kind of ITEM_KINDS) {
    const twinsOf = twinFinder(itemsOf(run.trace, kind));
    const wrong = itemsOf(reference.trace, kind).filter(
      (item) => !twinsOf(item).some(({ color }) => isSameColor(color, item.color)),
    );
    if (wrong.length === 0) continue;
    const { color, cell, name, at } = wrong[0];
    const words = cell
      ? message("check.squareColor", { color, name })
      : message("check.colorAt", { color, at: formatPoint(at) });
    return { words, spots: spotsOf(wrong) };
  }

  const step = stepFor(reference.trace);
  const [drawn, wanted] = [run, reference].map(({ trace }) => areasOf(trace, step, true));
  const patch = findPatch(
    step,
    (i) => !!drawn[i] && !!wanted[i] && !isSameColor(drawn[i], wanted[i]),
  );
  if (patch) {
    const words = message("check.colorAt", {
      color: wanted[patch.index]!,
      at: formatPoint(patch.at),
    });
    return { words, spots: { stretches: patch.hatching } };
  }
  const color = backgroundOf(reference.trace);
  if (isSameColor(color, "white") || isSameColor(color, backgroundOf(run.trace))) return undefined;
  return { words: message("check.backgroundColor", { color }) };
}

/** Wanted ink that was drawn in another colour. Where colours overlap, any of them will do. */
function findMiscolored(
  drawn: Segment[],
  wanted: Segment[],
): { color: string; stretches: Stretch[] } | undefined {
  const drawnByColor = byColor(drawn);
  const differences = [...byColor(wanted)].map(([key, lines]) => ({
    color: lines[0].color,
    ...differenceOf(lines, drawnByColor.get(key) ?? []),
  }));
  const agreed = differences.flatMap(({ shared }) => shared);
  for (const { color, onlyFirst } of differences) {
    const stretches = onlyFirst.length > 0 ? differenceOf(onlyFirst, agreed).onlyFirst : [];
    if (stretches.length > 0) return { color, stretches };
  }
  return undefined;
}

function byColor(segments: Segment[]): Map<string, Segment[]> {
  const groups = new Map<string, Segment[]>();
  for (const segment of segments) addTo(groups, cssColor(segment.color), segment);
  return groups;
}

/** Whether anything in a picture is in another colour than the one that it has by default. */
export function choosesColors({ segments, trace }: Run): boolean {
  const inks = [
    ...segments.map(({ color }) => color),
    ...judgedMarks(trace, Mark.Fill).map((i) => trace.pens[trace.marks.pen[i]].fill),
  ];
  return (
    backgroundOf(trace) !== "white" ||
    inks.some((color) => color !== "black") ||
    ITEM_KINDS.some((kind) =>
      itemsOf(trace, kind).some(
        ({ color }) => color !== (kind === "square" ? DEFAULT_PAINT : "black"),
      ),
    )
  );
}

function isSameColor(first: string, second: string): boolean {
  return first === second || cssColor(first) === cssColor(second);
}

function backgroundOf(trace: Trace): string {
  return backgroundAt(trace, trace.marks.kind.length);
}
