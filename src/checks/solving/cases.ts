import { carveRoute } from "../../maze/carve.ts";
import type { Cell, Size } from "../../maze/grid.ts";
import { indexOf, mazeFromRoute } from "../../maze/maze.ts";
import { squaresOf, type SquareMaze } from "../../maze/squares.ts";
import type { Text } from "../../messages/text.ts";
import type { Goal } from "../check.ts";
import type { Run } from "../run.ts";
import type { Case } from "../verdict.ts";

/**
 * Small mazes to try a solver on, the simplest first: two trees, two rich in loops, one with loops
 * and its ends inside, and last one whose exit is a wall.
 */
export function solverCases(): (Case & { maze: SquareMaze })[] {
  return [
    carved({ rows: 4, cols: 6 }, 3),
    carved({ rows: 9, cols: 7 }, 12),
    carved({ rows: 6, cols: 9 }, 5, 4),
    carved({ rows: 10, cols: 8 }, 8, 5),
    withEnds(carved({ rows: 8, cols: 11 }, 21, 8), [11, 17], [3, 5]),
    walledUp(carved({ rows: 5, cols: 8 }, 2, 8)),
  ].map((maze) => ({ maze }));
}

function carved(cells: Size, seed: number, loopOdds?: number): SquareMaze {
  return squaresOf(mazeFromRoute(carveRoute(cells, seed, loopOdds)));
}

function walledUp(maze: SquareMaze, door = maze.exit): SquareMaze {
  const road = maze.road.slice();
  road[indexOf(maze, door)] = 0;
  return { ...maze, road };
}

function withEnds(maze: SquareMaze, entrance: Cell, exit: Cell): SquareMaze {
  return { ...walledUp(walledUp(maze), maze.entrance), entrance, exit };
}

/** A goal that tests the student's run on each of some mazes. */
export function goalOnMazes(
  cases: (Case & { maze: SquareMaze })[],
  title: Text,
  test: (run: Run, maze: SquareMaze) => void,
): Goal {
  return {
    title,
    async test({ run }) {
      for (const inputs of cases) test(await run(inputs), inputs.maze);
    },
  };
}
