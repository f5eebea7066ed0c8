import { message, type Message } from "../../messages/message.ts";
import type { Stretch } from "../../trace/difference.ts";
import { backgroundAt } from "../../trace/ink.ts";
import { Mark, type Trace } from "../../trace/trace.ts";
import { cssColor } from "../../turtle/colors.ts";
import type { Spots } from "../check.ts";
import type { Run } from "../run.ts";
import { endsOf, formatPoint } from "../same-picture.ts";
import { areasOf, findPatch, stepFor } from "./areas.ts";
import { ITEM_KINDS, itemsOf, judgedMarks, twinFinder, type Item } from "./items.ts";
import { findMiscolored, uncovered } from "./lines.ts";

export interface PictureFault {
  words: Message;
  spots?: Spots;
}

/** The first thing that is missing from a picture, or extra. */
export function findShapeFault(run: Run, reference: Run): PictureFault | undefined {
  if (isBlank(run) && !isBlank(reference) && !reference.trace.hasSquares)
    return { words: message("check.noInk"), spots: { stretches: reference.segments } };
  for (const [fault, first, second] of [
    ["extra", run, reference],
    ["missing", reference, run],
  ] as const) {
    const stretches = uncovered(first.segments, second.segments);
    if (stretches.length > 0)
      return { words: message(`check.${fault}Line`, endsOf(stretches[0])), spots: { stretches } };
  }
  for (const kind of ITEM_KINDS) {
    const [drawn, wanted] = [run, reference].map(({ trace }) => itemsOf(trace, kind));
    for (const [fault, first, second] of [
      ["missing", wanted, drawn],
      ["extra", drawn, wanted],
    ] as const) {
      const twinsOf = twinFinder(second);
      const alone = first.filter((item) => twinsOf(item).length === 0);
      if (alone.length === 0) continue;
      const { name, at } = alone[0];
      return {
        words: message(`check.${fault}.${kind}`, { name, at: formatPoint(at) }),
        spots: spotsOf(alone),
      };
    }
  }

  const step = stepFor(reference.trace);
  const [drawn, wanted] = [run, reference].map(({ trace }) => areasOf(trace, step, false));
  for (const [fault, first, second] of [
    ["missing", wanted, drawn],
    ["extra", drawn, wanted],
  ] as const) {
    const patch = findPatch(step, (i) => !!first[i] && !second[i]);
    if (patch)
      return {
        words: message(`check.${fault}.fill`, { at: formatPoint(patch.at) }),
        spots: { stretches: patch.hatching },
      };
  }
  return undefined;
}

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
      itemsOf(trace, kind).some(({ color }) => color !== (kind === "square" ? "ivory" : "black")),
    )
  );
}

export function isBlank({ segments, trace }: Run): boolean {
  return (
    segments.length + judgedMarks(trace, Mark.Fill).length === 0 &&
    ITEM_KINDS.every((kind) => itemsOf(trace, kind).length === 0)
  );
}

function isSameColor(first: string, second: string): boolean {
  return first === second || cssColor(first) === cssColor(second);
}

function backgroundOf(trace: Trace): string {
  return backgroundAt(trace, trace.marks.kind.length);
}

/** Rings a square, and draws a box round any other item. */
function spotsOf(items: Item[]): Spots {
  if (items[0].cell) return { cells: items.map(({ cell }) => cell!) };
  const boxOf = ({ at: [x, y], radius }: Item): Stretch[] => {
    const [left, right, low, high] = [x, y].flatMap((at) => [at - radius - 6, at + radius + 6]);
    return [
      { from: [left, low], to: [right, low] },
      { from: [right, low], to: [right, high] },
      { from: [right, high], to: [left, high] },
      { from: [left, high], to: [left, low] },
    ];
  };
  return { stretches: items.flatMap(boxOf) };
}
