import type { SquareMaze } from "../squares.ts";
import { sizeOf } from "./border.ts";
import { checkNotInverted, checkNotSpacedOut, checkShortRows } from "./doubts.ts";
import { findDoors, findMarkedEnds, UnclearEnds } from "./ends.ts";
import { splitLines } from "./lines.ts";
import { chooseNotation, isDigits } from "./notation.ts";
import { findRectangle, type Rectangle } from "./rectangle.ts";
import { findSections } from "./sections.ts";

/** Reads a maze as docs/maze-files.md describes, or throws a `StudentError` that says why not. */
export function readMazeFile(text: string): SquareMaze {
  const lines = splitLines(text);
  const notation = chooseNotation(lines);
  const sections = findSections(lines, notation);
  const rectangle = findRectangle(sections);
  const marked = findMarkedEnds(rectangle);

  if (isDigits(notation)) checkNotInverted(rectangle);
  else if (!sections.size) checkNotSpacedOut(rectangle);
  checkShortRows(rectangle, marked !== undefined);

  const roads = { ...sizeOf(rectangle), road: roadOf(rectangle) };
  const ends = marked ?? findDoors(roads);
  if (!ends) throw new UnclearEnds(roads, rectangle);
  return { ...roads, ...ends };
}

function roadOf({ rows, cols }: Rectangle): Uint8Array {
  const road = new Uint8Array(rows.length * cols);
  rows.forEach(({ squares }, r) => {
    for (let c = 0; c < cols; c++) road[r * cols + c] = squares[c] === "#" ? 0 : 1;
  });
  return road;
}
