import { course } from "virtual:course";
import type { Activity, Example } from "../../course/course.ts";
import { StudentError } from "../../messages/message.ts";
import { DEFAULT_SEED } from "../../engine/request.ts";
import { readLink, writeLink, type SharedSketch } from "../../workbook/link.ts";
import { shareLink } from "../common/routes.ts";
import { changeWork, workOn } from "../common/work.ts";
import { borrowMaze, keepMaze, sharedMazeFor } from "../mazes/choices.ts";
import { savedInputs, savedMazeChoice } from "../session/draft.ts";

/** A link, opened as an example with an id of its own, so that edits touch no other work. */
export interface SharedCopy extends Example {
  sent: SharedSketch;
  /** What follows `#/share/` in the link. */
  payload: string;
}

/** Stores nothing. Throws a `StudentError` that names the cause. */
export function openLink(delivered: string): SharedCopy {
  const { id, payload, sketch: sent } = readLink(delivered);
  const { code, seed, params, answers } = sent;
  const maze = typeof sent.maze === "string" ? sent.maze : sent.maze.squares;
  if (typeof sent.maze === "object" && sent.maze.squares)
    borrowMaze(sent.maze.name, sent.maze.squares);
  const inputs = { seed, params, answers, maze };
  return { type: "example", id, title: "", code, inputs, sent, payload };
}

/** Stores the link with a copy that has been changed, so that "My work" can lead back to it. */
export function rememberLink(copy: SharedCopy): void {
  if (isChanged(copy) && workOn(copy.id).link !== copy.payload)
    changeWork((book) => book.update(copy.id, { link: copy.payload }));
}

/** A copy that was stored without its link gets a new one, if its code fits in one. */
export function findLinkToCopy(id: string): string | undefined {
  const { link, code } = workOn(id);
  if (link !== undefined) return shareLink(link);
  if (code === undefined) return undefined;
  try {
    const sketch = sketchOf({ type: "example", id, title: "", code, inputs: {} });
    return shareLink(writeLink(sketch).payload);
  } catch (error) {
    if (error instanceof StudentError) return undefined;
    throw error;
  }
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
