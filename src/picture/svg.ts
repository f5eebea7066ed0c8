import { backgroundAt, visibleAt } from "../trace/ink.ts";
import { squaresAt } from "../trace/squares.ts";
import type { Trace } from "../trace/trace.ts";
import { cssColor } from "../turtle/colors.ts";
import { boundsOf, exportScaleOf, sizeOf } from "./bounds.ts";
import { paintInk } from "./paint-ink.ts";
import { paintPicture } from "./paint-picture.ts";
import { BOARD_COLORS, paintBoard, paintMarkers } from "./paint-scenery.ts";
import { FOG, paintColors } from "./paint-squares.ts";
import { packColor, type Surface } from "./surface.ts";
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

const FRAMES = 90;

/** Paints squares as a series of changes, each over the last, for a figure that draws itself. */
function replaySquares(trace: Trace, under: Surface, frames: Surface, over: Surface): void {
  const total = trace.marks.kind.length;
  const [wall, road] = [packColor(BOARD_COLORS.wall), packColor(BOARD_COLORS.road)];
  const bare = (square: number): number => (trace.maze?.road[square] ? road : wall);

  function looksAfter(count: number): Uint32Array {
    const squares = squaresAt(trace, count);
    return paintColors(trace, squares).map((paint, i) =>
      squares.isFogged[i] ? FOG : paint || bare(i),
    );
  }

  paintBoard(under, trace);
  let before = looksAfter(0);
  for (let frame = 1; frame <= FRAMES; frame++) {
    const after = looksAfter(Math.ceil((total * frame) / FRAMES));
    frames.squares(
      trace.board!,
      after.map((color, i) => (color === before[i] ? 0 : color)),
    );
    before = after;
  }
  paintInk(over, trace, 0, total, visibleAt(trace, total));
  paintMarkers(over, trace);
}
