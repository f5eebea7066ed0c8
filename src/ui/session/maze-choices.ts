import type { Inputs } from "../../engine/request.ts";
import { DEFAULT_MAZE, isBundledName } from "../../maze/bundled.ts";
import type { SquareMaze } from "../../maze/squares.ts";
import type { SharedSketch } from "../../workbook/link.ts";
import { OWN_PREFIX, type OwnMaze } from "../../workbook/own-maze.ts";
import { t } from "../common/locale.ts";
import type { WorkStorage } from "../common/storage.ts";

/** Mazes that came in links, by choice. They are not the student's, and are never stored. */
const borrowed = new Map<string, Pick<OwnMaze, "name" | "maze">>();

export function choiceOf({ id }: OwnMaze): string {
  return OWN_PREFIX + id;
}

/**
 * A choice is a bundled name, or names an own or a borrowed maze. The result keeps its identity
 * while the maze exists, and whatever reads it follows its removal.
 */
export function mazeFor(storage: WorkStorage, choice: string): Inputs["maze"] {
  return findNamed(storage, choice)?.maze ?? (isBundledName(choice) ? choice : DEFAULT_MAZE);
}

/** The choice that is in force: this one, unless its maze no longer exists. */
export function settleChoice(
  storage: WorkStorage,
  choice: string,
  fallback: string = DEFAULT_MAZE,
): string {
  return isBundledName(choice) || findNamed(storage, choice) ? choice : fallback;
}

export function nameOf(storage: WorkStorage, choice: string): string {
  return (
    findNamed(storage, choice)?.name ??
    t(`ui.maze.${isBundledName(choice) ? choice : DEFAULT_MAZE}`)
  );
}

/** Adds a maze to the student's own, and returns the choice that names it. */
export function keepMaze(storage: WorkStorage, name: string, maze: SquareMaze): string {
  return choiceOf(storage.change((book) => book.mazes.add(name, maze)));
}

/** Lets a maze be chosen during this visit, without adding it to the student's own. */
export function borrowMaze(name: string, maze: SquareMaze): void {
  borrowed.set(`borrowed:${borrowed.size}`, { name, maze });
}

/** The choice that names an activity's maze. */
export function choiceFor(maze: Inputs["maze"]): string {
  if (isBundledName(maze)) return maze;
  return [...borrowed].find(([, each]) => each.maze === maze)?.[0] ?? DEFAULT_MAZE;
}

/** A choice in the form that means the same on another computer. */
export function sharedMazeFor(storage: WorkStorage, choice: string): SharedSketch["maze"] {
  const maze = mazeFor(storage, choice)!;
  return typeof maze === "string" ? maze : { name: nameOf(storage, choice), squares: maze };
}

function findNamed(
  storage: WorkStorage,
  choice: string,
): Pick<OwnMaze, "name" | "maze"> | undefined {
  return choice.startsWith(OWN_PREFIX)
    ? storage.current.mazes.find(choice.slice(OWN_PREFIX.length))
    : borrowed.get(choice);
}
