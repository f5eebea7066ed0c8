import type { Label } from "../../turtle/paper.ts";

/** What pictures are painted on: a canvas or an SVG. Units are the world's, with y up. */
export interface Surface {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  /** Ends the path by drawing it with round ends and corners. Colours are CSS. */
  stroke(color: string, width: number): void;
  /** Ends the path by filling it, by the even-odd rule as Python does. */
  fill(color: string): void;
  disc(x: number, y: number, diameter: number, color: string): void;
  /** (x, y) is on the baseline. */
  text(x: number, y: number, label: Label, color: string): void;
}

export function outline(surface: Surface, [first, ...rest]: readonly (readonly number[])[]): void {
  surface.moveTo(first[0], first[1]);
  for (const [x, y] of rest) surface.lineTo(x, y);
}

/** Python gives font sizes in points, and a unit is a CSS pixel. */
export function fontOf({ size, family, bold, italic }: Label): string {
  const name = family.replace(/[^\p{L}\p{N} -]/gu, "");
  return `${italic ? "italic " : ""}${bold ? "bold " : ""}${(size * 4) / 3}px '${name}', sans-serif`;
}
