import { message } from "../../messages/message.ts";
import { differenceOf, toleranceFor, type Stretch } from "../../trace/difference.ts";
import { backgroundAt, type Segment } from "../../trace/ink.ts";
import { DEFAULT_PAINT } from "../../trace/squares.ts";
import { Mark, type Trace } from "../../trace/trace.ts";
import { cssColor } from "../../turtle/colors.ts";
import type { Run } from "../run.ts";
import { areasOf, findRegion, stepFor } from "./areas.ts";
import {
  endsOf,
  formatPoint,
  groupBy,
  ITEM_KINDS,
  itemsOf,
  judgedMarks,
  matchFinder,
  spotsOf,
  type PictureFault,
} from "./items.ts";

/** Colour counts only if the solution chooses any. */
export function findPictureFault(run: Run, solution: Run): PictureFault | undefined {
  return (
    findShapeFault(run, solution) ??
    (choosesColors(solution) ? findColorFault(run, solution) : findUnseenLine(run, solution))
  );
}

/** Any colour will do but the background's. On a board or a fill, that one can be seen too. */
function findUnseenLine({ segments, trace }: Run, solution: Run): PictureFault | undefined {
  if (trace.board || trace.fills.length > 0) return undefined;
  const unseen = new Set(segments.filter(({ color }) => isSameColor(color, backgroundOf(trace))));
  if (unseen.size === 0) return undefined;
  const seen = segments.filter((segment) => !unseen.has(segment));
  const stretches = differenceOf(solution.segments, seen).onlyFirst;
  if (stretches.length === 0) return undefined;
  return {
    words: message("check.inkUnseen", { color: backgroundOf(trace) }),
    spots: { stretches },
  };
}

/** The first line that is extra, or missing. */
export function findLineFault(run: Run, solution: Run): PictureFault | undefined {
  const tolerance = toleranceFor(solution.trace.board);
  const { onlyFirst, onlySecond } = differenceOf(run.segments, solution.segments, tolerance);
  const stretches = onlyFirst.length > 0 ? onlyFirst : onlySecond;
  if (stretches.length === 0) return undefined;
  if (isBlank(run)) return { words: message("check.noInk"), spots: { stretches } };
  const key = onlyFirst.length > 0 ? "check.extraLine" : "check.missingLine";
  return { words: message(key, endsOf(stretches[0])), spots: { stretches } };
}

/** The first thing that is missing from a picture, or extra. */
function findShapeFault(run: Run, solution: Run): PictureFault | undefined {
  const lineFault = findLineFault(run, solution);
  if (lineFault) return lineFault;
  if (isBlank(run) && !isBlank(solution) && !solution.trace.hasSquares)
    return { words: message("check.noInk") };
  for (const kind of ITEM_KINDS) {
    const [drawn, wanted] = [run, solution].map(({ trace }) => itemsOf(trace, kind));
    for (const [fault, first, second] of [
      ["missing", wanted, drawn],
      ["extra", drawn, wanted],
    ] as const) {
      const matchesOf = matchFinder(second);
      const unmatched = first.filter((item) => matchesOf(item).length === 0);
      if (unmatched.length === 0) continue;
      const { name, at } = unmatched[0];
      return {
        words: message(`check.${fault}.${kind}`, { name, at: formatPoint(at) }),
        spots: spotsOf(unmatched),
      };
    }
  }

  const step = stepFor(solution.trace);
  const [drawn, wanted] = [run, solution].map(({ trace }) => areasOf(trace, step, false));
  for (const [fault, first, second] of [
    ["missing", wanted, drawn],
    ["extra", drawn, wanted],
  ] as const) {
    const region = findRegion(step, (i) => !!first[i] && !second[i]);
    if (region)
      return {
        words: message(`check.${fault}.fill`, { at: formatPoint(region.at) }),
        spots: { stretches: region.hatching },
      };
  }
  return undefined;
}

export function isBlank({ segments, trace }: Run): boolean {
  return (
    segments.length + judgedMarks(trace, Mark.Fill).length === 0 &&
    ITEM_KINDS.every((kind) => itemsOf(trace, kind).length === 0)
  );
}

/** The first thing in the wrong colour, given pictures of the same shape. */
function findColorFault(run: Run, solution: Run): PictureFault | undefined {
  const lines = findMiscolored(run.segments, solution.segments);
  if (lines) {
    const { color, stretches } = lines;
    return {
      words: message("check.lineColor", { color, ...endsOf(stretches[0]) }),
      spots: { stretches },
    };
  }
  for (const kind of ITEM_KINDS) {
    const matchesOf = matchFinder(itemsOf(run.trace, kind));
    const wrong = itemsOf(solution.trace, kind).filter(
      (item) => !matchesOf(item).some(({ color }) => isSameColor(color, item.color)),
    );
    if (wrong.length === 0) continue;
    const { color, cell, name, at } = wrong[0];
    const words = cell
      ? message("check.squareColor", { color, name })
      : message("check.colorAt", { color, at: formatPoint(at) });
    return { words, spots: spotsOf(wrong) };
  }

  const step = stepFor(solution.trace);
  const [drawn, wanted] = [run, solution].map(({ trace }) => areasOf(trace, step, true));
  const region = findRegion(
    step,
    (i) => !!drawn[i] && !!wanted[i] && !isSameColor(drawn[i], wanted[i]),
  );
  if (region) {
    const words = message("check.colorAt", {
      color: wanted[region.index]!,
      at: formatPoint(region.at),
    });
    return { words, spots: { stretches: region.hatching } };
  }
  const color = backgroundOf(solution.trace);
  if (isSameColor(color, "white") || isSameColor(color, backgroundOf(run.trace))) return undefined;
  return { words: message("check.backgroundColor", { color }) };
}

/** Wanted ink that was drawn in another colour. Where colours overlap, any of them will do. */
function findMiscolored(
  drawn: Segment[],
  wanted: Segment[],
): { color: string; stretches: Stretch[] } | undefined {
  const [drawnByColor, wantedByColor] = [drawn, wanted].map((lines) =>
    groupBy(lines, ({ color }) => cssColor(color)),
  );
  const differences = [...wantedByColor].map(([key, lines]) => ({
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

/** Whether anything in a picture is in another colour than the one that it has by default. */
function choosesColors({ segments, trace }: Run): boolean {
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
