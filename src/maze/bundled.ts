import { carveRoute } from "./carve.ts";
import { indexOf, mazeFromRoute } from "./maze.ts";
import { squaresOf, type SquareMaze } from "./squares.ts";

/** Sizes are in cells: n cells take 2n + 1 squares. */
const RECIPES = {
  tiny: { rows: 4, cols: 5 },
  small: { rows: 10, cols: 10 },
  loops: { rows: 10, cols: 14, loopOdds: 10 },
  walled: { rows: 7, cols: 10, isWalled: true },
  large: { rows: 50, cols: 50 },
} satisfies Record<string, Recipe>;

interface Recipe {
  rows: number;
  cols: number;
  loopOdds?: number;
  isWalled?: boolean;
}

export type BundledName = keyof typeof RECIPES;

export const BUNDLED_NAMES = Object.keys(RECIPES) as BundledName[];
export const DEFAULT_MAZE: BundledName = "small";

export function isBundledName(name: unknown): name is BundledName {
  return BUNDLED_NAMES.includes(name as BundledName);
}

/** The bundled mazes are carved from the seed, so there are as many of each kind as one likes. */
export function bundledMaze(name: BundledName, seed: number): SquareMaze {
  const recipe: Recipe = RECIPES[name];
  const maze = squaresOf(mazeFromRoute(carveRoute(recipe, seed, recipe.loopOdds)));
  if (recipe.isWalled) maze.road[indexOf(maze, maze.exit)] = 0;
  return maze;
}
