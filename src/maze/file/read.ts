import { StudentError } from "../../messages/message.ts";
import type { SquareMaze } from "../squares.ts";
import {
  checkNotInverted,
  checkNotSpacedOut,
  checkShortRows,
  checkWallsAreClear,
} from "./ambiguity.ts";
import { inferDialect } from "./dialect.ts";
import { findDoors, findMarkedEnds, UnclearEnds } from "./ends.ts";
import { splitLines, type Line } from "./lines.ts";
import { chooseNotation, isDigits, type Notation } from "./notation.ts";
import { findRectangle, sizeOf, type Rectangle } from "./rectangle.ts";
import { findSections } from "./sections.ts";

/** Reads a maze as docs/formats.md describes, or throws a `StudentError` that says why not. */
export function readMazeFile(text: string): SquareMaze {
  const lines = splitLines(text);
  try {
    return readAs(lines, chooseNotation(lines));
  } catch (error) {
    if (!(error instanceof StudentError) || error instanceof UnclearEnds) throw error;
    // Our own symbols go first, so that no title can change the meaning of a file that uses them.
    return readAs(lines, inferDialect(lines));
  }
}

function readAs(lines: Line[], notation: Notation): SquareMaze {
  const sections = findSections(lines, notation);
  const rectangle = findRectangle(sections);
  const marked = findMarkedEnds(rectangle, notation);

  if (isDigits(notation)) checkNotInverted(rectangle);
  else if (!sections.size) checkNotSpacedOut(rectangle);
  checkShortRows(rectangle);

  const roads = { ...sizeOf(rectangle), road: roadOf(rectangle) };
  const ends = marked ?? findDoors(roads);
  if (notation.hasOwnRoad) checkWallsAreClear(rectangle, roads, ends);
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
