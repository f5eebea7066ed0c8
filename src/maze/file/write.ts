import { isSameCell, type Cell } from "../grid.ts";
import { courseEnds, formatSquares, type SquareMaze } from "../squares.ts";
import { findDoors, type Ends } from "./ends.ts";

/** The course's format, with marks if they are needed for `readMazeFile` to find the same ends. */
export function writeMazeFile(maze: SquareMaze): string {
  const [size, ...rows] = formatSquares(maze).split("\n", maze.rows + 1);
  function mark([r, c]: Cell, letter: string): void {
    rows[r] = rows[r].slice(0, c) + letter + rows[r].slice(c + 1);
  }
  if (!hasEnds(maze, courseEnds(maze)) || !hasEnds(maze, findDoors(maze))) {
    mark(maze.entrance, "S");
    mark(maze.exit, "E");
  }
  // Without a wall in the first and last rows, spaces would not show where the maze is.
  const needsDots = [rows[0], rows[maze.rows - 1]].some((row) => !row.includes("#"));
  const body = rows.join("\n");
  return `${size}\n${needsDots ? body.replaceAll(" ", ".") : body}\n`;
}

function hasEnds({ entrance, exit }: SquareMaze, ends: Ends | undefined): boolean {
  return !!ends && isSameCell(entrance, ends.entrance) && isSameCell(exit, ends.exit);
}
