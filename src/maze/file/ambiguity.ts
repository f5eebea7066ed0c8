// Files that could be read, but probably not as their author meant them.
import { StudentError } from "../../messages/message.ts";
import { isSameCell, type Cell } from "../grid.ts";
import { indexOf } from "../maze.ts";
import { distancesFrom, type Roads } from "../square-facts.ts";
import { courseEnds } from "../squares.ts";
import type { Ends } from "./ends.ts";
import { borderOf, gapsOf, sizeOf, squareAt, wrongWidth, type Rectangle } from "./rectangle.ts";

/**
 * A short row lost either its trailing road, to an editor, or a square, to a slip. Filling it with
 * road opens the border, so that is done only for a door, or when several rows are short and the
 * border is open anyway.
 */
export function checkShortRows(rectangle: Rectangle): void {
  const gaps = gapsOf(rectangle);
  const marks = rectangle.rows.flatMap(({ squares }) => squares.match(/[A-Z]/g) ?? []);
  const doors = 2 - marks.length;
  if (gaps.length === doors) return;

  const { entrance, exit } = courseEnds(sizeOf(rectangle));
  const hasCourseEntrance = gaps.some((gap) => isSameCell(gap, entrance));
  const isCourseExit = (gap: Cell): boolean => hasCourseEntrance && isSameCell(gap, exit);
  const lost = gaps.filter((gap) => squareAt(rectangle, gap) === undefined && !isCourseExit(gap));
  const shortRows = new Set(lost.map(([r]) => r));
  if (shortRows.size === 0) return;

  const isOpenAnyway = gaps.filter(([r]) => !shortRows.has(r)).length > doors;
  if (isOpenAnyway && shortRows.size > 1) return;
  throw wrongWidth(rectangle.rows[lost[0][0]], rectangle.cols);
}

/** In `# # # #`, the spaces are likelier to separate squares than to be roads through every wall. */
export function checkNotSpacedOut({ rows, cols }: Rectangle): void {
  const isSpacedOut = rows.every(({ squares }) => /^(. )*.?$/.test(squares));
  if (isSpacedOut && cols >= 5 && rows.length > 1) {
    throw new StudentError("maze.spacedOut", { line: rows[0].number });
  }
}

/** Some programs write 0 for wall. Their mazes look like dense walls inside a ring of road. */
export function checkNotInverted(rectangle: Rectangle): void {
  const { rows, cols } = rectangle;
  const borderWalls = borderOf(sizeOf(rectangle)).filter(
    (cell) => squareAt(rectangle, cell) === "#",
  );
  if (borderWalls.length > 2 || Math.min(rows.length, cols) < 5) return;
  const wallsOrMarks = rows.reduce((sum, row) => sum + row.squares.replaceAll(".", "").length, 0);
  if (wallsOrMarks >= ((rows.length - 2) * (cols - 2)) / 2) {
    throw new StudentError("maze.inverted", { line: rows[0].number });
  }
}

/** Of two strange symbols, one is surely wall only if it encloses a way from end to end. */
export function checkWallsAreClear(rectangle: Rectangle, roads: Roads, ends?: Ends): void {
  const isSolved = ends && distancesFrom(roads, ends.entrance)[indexOf(roads, ends.exit)] >= 0;
  if (isSolved && gapsOf(rectangle).length <= 2) return;
  throw new StudentError("maze.unclearWall", { line: rectangle.rows[0].number });
}
