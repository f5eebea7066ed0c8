import { cssColor } from "../turtle/colors.ts";
import { backgroundAt } from "../trace/ink.ts";
import type { Trace } from "../trace/trace.ts";
import { boundsOf, exportScaleOf, sizeOf } from "./bounds.ts";
import { paintPicture } from "./paint-picture.ts";
import { replaySquares } from "./replay-squares.ts";
import { short, SvgSurface } from "./svg-surface.ts";

interface Options {
  /** How many marks to show; all of them by default. */
  count?: number;
  /** Gives each piece of ink the share of the whole at which it starts (--at) and takes (--for). */
  timed?: boolean;
  /** Thinner lines and dots are widened to this many pixels. */
  leastWidth?: number;
}

export function toSvg(
  trace: Trace,
  { count = trace.marks.kind.length, timed, leastWidth = 0 }: Options = {},
): string {
  const { whole } = boundsOf(trace);
  const { scale, leastWidth: visibleWidth } = exportScaleOf(whole);
  const [under, ink, over] = [
    new SvgSurface(),
    new SvgSurface(timed, Math.max(leastWidth / scale, visibleWidth)),
    new SvgSurface(),
  ];
  if (timed && trace.hasSquares) replaySquares(trace, under, ink, over);
  else Array.from(paintPicture(trace, count, under, ink, over));

  const { width, height } = sizeOf(whole);
  const viewBox = [whole.left, -whole.top, width, height].map(short);
  const size = (factor: number): string =>
    `width="${short(width * factor)}" height="${short(height * factor)}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox.join(" ")}" ${size(scale)}`,
    ` fill="none" fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round">`,
    `<rect x="${viewBox[0]}" y="${viewBox[1]}" ${size(1)} fill="${cssColor(backgroundAt(trace, count))}"/>`,
    `${under}<g class="ink">${ink}</g>${over}</svg>`,
  ].join("");
}
