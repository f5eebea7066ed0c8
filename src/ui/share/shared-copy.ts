import { course } from "virtual:course";
import type { Activity, Example } from "../../course/course.ts";
import { DEFAULT_SEED } from "../../engine/request.ts";
import type { LanguageId } from "../../languages/list.ts";
import { StudentError } from "../../messages/message.ts";
import { draftKey, draftsOf } from "../../workbook/drafts.ts";
import { readLink, writeLink, type SharedSketch } from "../../workbook/link.ts";
import { shareLink } from "../common/routes.tsx";
import type { WorkStorage } from "../common/storage.ts";
import { Draft } from "../session/draft.ts";
import { addMazeFromLink, keepMaze, sharedMazeFor } from "../session/maze-choices.ts";

/** A link, opened as an example with an id of its own, so that edits touch no other work. */
export interface SharedCopy extends Example {
  sent: SharedSketch;
  /** What follows `#/share/` in the link. */
  payload: string;
}

/** Stores nothing. Throws a `StudentError` that names the cause. */
export function openLink(delivered: string): SharedCopy {
  const { id, payload, sketch: sent } = readLink(delivered);
  const { language, code, seed, params, answers } = sent;
  const maze = typeof sent.maze === "string" ? sent.maze : sent.maze.squares;
  if (typeof sent.maze === "object" && sent.maze.squares)
    addMazeFromLink(sent.maze.name, sent.maze.squares);
  const inputs = { seed, params, answers, maze };
  return { type: "example", id, title: "", code: { [language]: code }, inputs, sent, payload };
}

/** Stores the link with a copy that has been changed, so that "My work" can lead back to it. */
export function rememberLink(storage: WorkStorage, copy: SharedCopy): void {
  if (isChanged(storage, copy) && storage.workOn(copy.id).link !== copy.payload)
    storage.update(copy.id, { link: copy.payload });
}

/** A copy that was stored without its link gets a new one, if its code fits in one. */
export function findLinkToCopy(storage: WorkStorage, id: string): string | undefined {
  const { link } = storage.workOn(id);
  if (link !== undefined) return shareLink(link);
  const [edited] = editedLanguagesOf(storage, id);
  if (!edited) return undefined;
  try {
    const draft = new Draft(
      { type: "example", id, title: "", code: {}, inputs: {} },
      edited,
      storage,
    );
    return shareLink(writeLink(sketchOf(draft)).payload);
  } catch (error) {
    if (error instanceof StudentError) return undefined;
    throw error;
  }
}

/** An activity as the student has it now. A copy passes on where the original came from. */
export function sketchOf(draft: Draft): SharedSketch {
  const activity = draft.activity.peek() as Activity | SharedCopy;
  const { seed = DEFAULT_SEED, params = {}, answers = [] } = draft.ownInputs;
  return {
    origin: "sent" in activity ? activity.sent.origin : { course: course.id, sketch: draft.id },
    language: draft.language,
    code: draft.code.value,
    seed,
    params: params as SharedSketch["params"],
    answers,
    maze: sharedMazeFor(draft.storage, draft.mazeChoice.value),
  };
}

function editedLanguagesOf(storage: WorkStorage, id: string): LanguageId[] {
  return draftsOf(id, (key) => storage.workOn(key))
    .filter(({ work }) => work.code !== undefined)
    .map(({ language }) => language);
}

export function isChanged(storage: WorkStorage, { id }: SharedCopy): boolean {
  const { seed, params, answers, maze } = storage.workOn(id);
  return [...editedLanguagesOf(storage, id), seed, params, answers, maze].some(
    (value) => value !== undefined,
  );
}

export function undoChanges(storage: WorkStorage, { id, sent }: SharedCopy): void {
  storage.change((book) => {
    for (const language of editedLanguagesOf(storage, id))
      book.replaceCode(draftKey(id, language), undefined);
    book.noteLanguage(id, sent.language);
    book.update(id, { seed: undefined, params: undefined, answers: undefined, maze: undefined });
  });
}

/** Makes the copy the student's work on a sketch, whose old code becomes an earlier version. */
export function keepCopy(
  storage: WorkStorage,
  copy: SharedCopy,
  language: LanguageId,
  id: string,
): void {
  const { code, seed, params, answers, maze } = sketchOf(new Draft(copy, language, storage));
  const choice = typeof maze === "string" ? maze : keepMaze(storage, maze.name, maze.squares!);
  storage.change((book) => {
    book.replaceCode(draftKey(id, language), code);
    book.noteLanguage(id, language);
    book.update(id, { seed, params, answers, maze: choice });
  });
}
