import type { Inputs } from "../../engine/request.ts";
import { DEFAULT_MAZE, isBundledName } from "../../maze/bundled.ts";
import type { SquareMaze } from "../../maze/squares.ts";
import type { SharedSketch } from "../../workbook/link.ts";
import { OWN_PREFIX, type OwnMaze } from "../../workbook/own-maze.ts";
import { t } from "../common/locale.ts";
import type { WorkStorage } from "../common/storage.ts";

/** Mazes that came in links, by choice. They are not the student's, and are never stored. */
const fromLinks = new Map<string, Pick<OwnMaze, "name" | "maze">>();

export function choiceOfOwnMaze({ id }: OwnMaze): string {
  return OWN_PREFIX + id;
}

/**
 * A choice is a string that names a bundled maze, one of the student's own or one from a link. The
 * result is the same object while the maze exists, and a signal that reads it sees its removal.
 */
export function mazeFor(storage: WorkStorage, choice: string): Inputs["maze"] {
  return findNamed(storage, choice)?.maze ?? (isBundledName(choice) ? choice : DEFAULT_MAZE);
}

/** The choice that is in force: this one, unless its maze no longer exists. */
export function resolveChoice(
  storage: WorkStorage,
  choice: string,
  fallback: string = DEFAULT_MAZE,
): string {
  return isBundledName(choice) || findNamed(storage, choice) ? choice : fallback;
}

export function mazeNameFor(storage: WorkStorage, choice: string): string {
  return (
    findNamed(storage, choice)?.name ??
    t(`ui.maze.${isBundledName(choice) ? choice : DEFAULT_MAZE}`)
  );
}

/** Adds a maze to the student's own, and returns the choice that names it. */
export function keepMaze(storage: WorkStorage, name: string, maze: SquareMaze): string {
  return choiceOfOwnMaze(storage.change((book) => book.mazes.add(name, maze)));
}

/** Lets a maze be chosen during this visit, without adding it to the student's own. */
export function addMazeFromLink(name: string, maze: SquareMaze): void {
  fromLinks.set(`link:${fromLinks.size}`, { name, maze });
}

/** The choice that names an activity's maze. */
export function choiceOfInput(maze: Inputs["maze"]): string {
  if (isBundledName(maze)) return maze;
  return [...fromLinks].find(([, each]) => each.maze === maze)?.[0] ?? DEFAULT_MAZE;
}

/** A choice in the form that means the same on another computer. */
export function sharedMazeFor(storage: WorkStorage, choice: string): SharedSketch["maze"] {
  const maze = mazeFor(storage, choice)!;
  return typeof maze === "string" ? maze : { name: mazeNameFor(storage, choice), squares: maze };
}

function findNamed(
  storage: WorkStorage,
  choice: string,
): Pick<OwnMaze, "name" | "maze"> | undefined {
  return choice.startsWith(OWN_PREFIX)
    ? storage.current.mazes.find(choice.slice(OWN_PREFIX.length))
    : fromLinks.get(choice);
}
