import { DEFAULT_MAZE, isBundledName, type BundledName } from "../../maze/bundled.ts";
import type { SquareMaze } from "../../maze/squares.ts";
import type { Inputs } from "../../runtime/request.ts";
import type { OwnMaze } from "../../workbook/own-maze.ts";
import { t } from "../common/language.ts";
import { changeWork, currentWorkbook } from "../common/work.ts";

const OWN = "own:";

export function choiceOf({ id }: OwnMaze): string {
  return OWN + id;
}

/**
 * A choice is a bundled name, or names one of the student's own mazes. The result keeps its identity
 * while the maze exists, and whatever reads it follows its removal.
 */
export function mazeFor(choice: string): Inputs["maze"] {
  return findOwn(choice)?.maze ?? (isBundledName(choice) ? choice : DEFAULT_MAZE);
}

/** The choice that is in force: this one, unless its maze no longer exists. */
export function settleChoice(choice: string, fallback: BundledName = DEFAULT_MAZE): string {
  return isBundledName(choice) || findOwn(choice) ? choice : fallback;
}

export function nameOf(choice: string): string {
  return findOwn(choice)?.name ?? t(`ui.maze.${isBundledName(choice) ? choice : DEFAULT_MAZE}`);
}

/** Adds a maze to the student's own, and returns the choice that names it. */
export function keepMaze(name: string, maze: SquareMaze): string {
  return choiceOf(changeWork((book) => book.mazes.add(name, maze)));
}

function findOwn(choice: string): OwnMaze | undefined {
  return choice.startsWith(OWN)
    ? currentWorkbook().mazes.find(choice.slice(OWN.length))
    : undefined;
}
