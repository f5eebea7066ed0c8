import { cssColor } from "../../turtle/colors.ts";
import { backgroundAt } from "../ink.ts";
import type { Trace } from "../trace.ts";
import { reachOf } from "./bounds.ts";
import { paintPicture } from "./paint-picture.ts";
import { replaySquares } from "./replay-squares.ts";
import { short, SvgSurface } from "./svg-surface.ts";

interface Options {
  /** How many marks to show; all of them by default. */
  count?: number;
  /** Gives each piece of ink the share of the whole at which it starts (--at) and takes (--for). */
  timed?: boolean;
  /** Thinner lines of ink are widened to this. */
  leastWidth?: number;
}

export function toSvg(
  trace: Trace,
  { count = trace.marks.kind.length, timed, leastWidth }: Options = {},
): string {
  const [under, ink, over] = [
    new SvgSurface(),
    new SvgSurface(timed, leastWidth),
    new SvgSurface(),
  ];
  if (timed && trace.hasSquares) replaySquares(trace, under, ink, over);
  else Array.from(paintPicture(trace, count, under, ink, over));

  const { x, y } = reachOf(trace);
  const [left, top, width, height] = [-x, -y, 2 * x, 2 * y].map(short);
  const size = `width="${width}" height="${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${left} ${top} ${width} ${height}" ${size}`,
    ` fill="none" fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round">`,
    `<rect x="${left}" y="${top}" ${size} fill="${cssColor(backgroundAt(trace, count))}"/>`,
    `${under}<g class="ink">${ink}</g>${over}</svg>`,
  ].join("");
}
