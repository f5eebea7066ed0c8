import { expect, test } from "vitest";
import { emptyMaze, join } from "../../src/maze/maze.ts";
import { formatSquares, squaresOf } from "../../src/maze/squares.ts";

test("cells and passages become road, with the course's two doors", () => {
  const maze = emptyMaze({ rows: 2, cols: 3 });
  join(maze, [0, 0], [0, 1]);
  join(maze, [0, 2], [1, 2]);
  const squares = squaresOf(maze);
  expect(squares).toMatchObject({ rows: 5, cols: 7, entrance: [1, 0], exit: [3, 6] });
  expect(formatSquares(squares)).toBe("5 7\n#######\n    # #\n##### #\n# # #  \n#######\n");
});
