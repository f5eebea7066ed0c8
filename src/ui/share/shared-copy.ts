import { course } from "virtual:course";
import type { Activity, Example } from "../../course/course.ts";
import { DEFAULT_SEED } from "../../runtime/request.ts";
import { readLink, type SharedSketch } from "../../workbook/link.ts";
import { changeWork, workOn } from "../common/work.ts";
import { borrowMaze, keepMaze, sharedMazeFor } from "../mazes/choices.ts";
import { savedInputs, savedMazeChoice } from "../session/draft.ts";

/** A link, opened as an example with an id of its own, so that edits touch no other work. */
export interface SharedCopy extends Example {
  sent: SharedSketch;
}

/** Stores nothing. Throws a `StudentError` that names the cause. */
export function openLink(payload: string): SharedCopy {
  const { id, sketch: sent } = readLink(payload);
  const { code, seed, params, answers } = sent;
  const maze = typeof sent.maze === "string" ? sent.maze : sent.maze.squares;
  if (typeof sent.maze === "object" && sent.maze.squares)
    borrowMaze(sent.maze.name, sent.maze.squares);
  return { type: "example", id, title: "", code, inputs: { seed, params, answers, maze }, sent };
}

/** An activity as the student has it now. A copy passes on where the original came from. */
export function sketchOf(activity: Activity | SharedCopy): SharedSketch {
  const { seed = DEFAULT_SEED, params = {}, answers = [] } = savedInputs(activity);
  return {
    origin: "sent" in activity ? activity.sent.origin : { course: course.id, sketch: activity.id },
    code: workOn(activity.id).code ?? activity.code,
    seed,
    params: params as SharedSketch["params"],
    answers,
    maze: sharedMazeFor(savedMazeChoice(activity)),
  };
}

export function isChanged({ id }: SharedCopy): boolean {
  const { code, seed, params, answers, maze } = workOn(id);
  return [code, seed, params, answers, maze].some((value) => value !== undefined);
}

export function undoChanges({ id }: SharedCopy): void {
  changeWork((book) => {
    book.replaceCode(id, undefined);
    book.update(id, { seed: undefined, params: undefined, answers: undefined, maze: undefined });
  });
}

/** Makes the copy the student's work on a sketch, whose old code becomes an earlier version. */
export function keepCopy(copy: SharedCopy, id: string): void {
  const { code, seed, params, answers, maze } = sketchOf(copy);
  const choice = typeof maze === "string" ? maze : keepMaze(maze.name, maze.squares!);
  changeWork((book) => {
    book.replaceCode(id, code);
    book.update(id, { seed, params, answers, maze: choice });
  });
}
