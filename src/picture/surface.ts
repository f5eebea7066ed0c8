import type { Board } from "../maze/board.ts";
import type { Label } from "../turtle/paper.ts";

/** What pictures are painted on: a canvas or an SVG. Units are the world's, with y up. */
export interface Surface {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  /** Ends the path by drawing it with round ends and corners. Colours are CSS. */
  stroke(color: string, width: number): void;
  /** Ends the path by filling it, by the even-odd rule as Python does. */
  fill(color: string): void;
  disc(x: number, y: number, diameter: number, color: string): void;
  /** Colours a board with one `packColor` for each square, row by row; 0 leaves a square alone. */
  squares(board: Board, colors: Uint32Array): void;
  /** (x, y) is on the baseline. */
  text(x: number, y: number, label: Label, color: string): void;
}

/** As in Python, a pen of no width still draws a line. This is its width. */
export const HAIRLINE = 0.5;

export function outline(surface: Surface, [first, ...rest]: readonly (readonly number[])[]): void {
  surface.moveTo(first[0], first[1]);
  for (const [x, y] of rest) surface.lineTo(x, y);
}

/** Python gives font sizes in points, and a unit is a CSS pixel. */
export function fontOf({ size, family, bold, italic }: Label): string {
  const name = family.replace(/[^\p{L}\p{N} -]/gu, "");
  return `${italic ? "italic " : ""}${bold ? "bold " : ""}${(size * 4) / 3}px '${name}', ${genericFamily(name)}`;
}

/** Tk promises a Courier and a Times on every computer, and browsers do not. */
function genericFamily(name: string): string {
  if (/courier|mono|consolas/i.test(name)) return "monospace";
  return /times/i.test(name) ? "serif" : "sans-serif";
}

/** A `#rrggbb` colour as the four bytes of a pixel. */
export function packColor(color: string, opacity = 1): number {
  const rgb = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...rgb, 255 * opacity).buffer)[0];
}

export function unpackColor(packed: number): string {
  const rgb = new Uint8Array(Uint32Array.of(packed).buffer).slice(0, 3);
  return `#${[...rgb].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}
