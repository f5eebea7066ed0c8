import { message } from "../../messages/message.ts";
import { differenceOf, toleranceFor } from "../../trace/difference.ts";
import { Mark } from "../../trace/trace.ts";
import type { Run } from "../run.ts";
import { areasOf, findPatch, stepFor } from "./areas.ts";
import { endsOf, formatPoint, spotsOf, type PictureFault } from "./fault.ts";
import { ITEM_KINDS, itemsOf, judgedMarks, twinFinder } from "./items.ts";

/** The first line that is extra, or missing. */
export function findLineFault(run: Run, reference: Run): PictureFault | undefined {
  const tolerance = toleranceFor(reference.trace.board);
  const { onlyFirst, onlySecond } = differenceOf(run.segments, reference.segments, tolerance);
  const stretches = onlyFirst.length > 0 ? onlyFirst : onlySecond;
  if (stretches.length === 0) return undefined;
  if (isBlank(run)) return { words: message("check.noInk"), spots: { stretches } };
  const key = onlyFirst.length > 0 ? "check.extraLine" : "check.missingLine";
  return { words: message(key, endsOf(stretches[0])), spots: { stretches } };
}

/** The first thing that is missing from a picture, or extra. */
export function findShapeFault(run: Run, reference: Run): PictureFault | undefined {
  const lineFault = findLineFault(run, reference);
  if (lineFault) return lineFault;
  if (isBlank(run) && !isBlank(reference) && !reference.trace.hasSquares)
    return { words: message("check.noInk") };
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

export function isBlank({ segments, trace }: Run): boolean {
  return (
    segments.length + judgedMarks(trace, Mark.Fill).length === 0 &&
    ITEM_KINDS.every((kind) => itemsOf(trace, kind).length === 0)
  );
}
