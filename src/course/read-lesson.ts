import type { Token, Tokens } from "marked";
import { basename, dirname, join } from "node:path";
import type { Activity, Lesson } from "./course.ts";
import { Faults } from "./faults.ts";
import { readSketch, translatedPath } from "./files.ts";
import { groupFolds } from "./folds.ts";
import { findEmbed, type Embed } from "./markdown.ts";
import { faultAt, readPage, type Page, type Reader } from "./page.ts";
import { readExercise } from "./read-exercise.ts";
import { readBlocks, readInline } from "./read-prose.ts";
import { use } from "./use.ts";

/** Given `faults`, it adds to them and reads on. Otherwise it throws them. */
export async function readLesson(
  folder: string,
  given: Omit<Reader, "faults"> & Partial<Reader>,
): Promise<Lesson> {
  const reader = { faults: new Faults(), ...given };
  const page = readPage(translatedPath(join(folder, "lesson.md"), reader.locale));
  const ids = new Set<string>();
  const blocks = await readBlocks(page, page.body, reader, async (link) => {
    const read = link.file.endsWith(".md") ? readExercise : readExample;
    const activity = await read(page, link, reader);
    if (ids.has(activity.id))
      throw faultAt(
        page,
        link.raw,
        `opens ${link.file} twice, but each card needs a file of its own.`,
      );
    ids.add(activity.id);
    return [activity];
  });

  const opening = groupFolds(page.body)
    .map(([first]) => first)
    .find(isWords);
  const summary = await readInline(page, opening?.text ?? "", reader);
  if (!given.faults) reader.faults.check();
  return { title: page.title, summary, blocks };
}

function isWords(token: Token): token is Tokens.Paragraph {
  return token.type === "paragraph" && !findEmbed(token) && token.tokens?.[0].type !== "image";
}

async function readExample(page: Page, link: Embed, reader: Reader): Promise<Activity> {
  const move = link.query.has("predict") ? Number(link.query.get("predict")) : undefined;
  if (move !== undefined && (!Number.isInteger(move) || move < 1))
    throw faultAt(page, link.raw, "predict= needs a move, from 1.");
  const { path, inputs } = use(page, link, reader, "example", move);
  const id = `${basename(dirname(page.path))}/${link.file.replace(/\.ts$/, "")}`;
  const title = await readInline(page, link.text, reader);
  const shared = { title, inputs, code: readSketch(path, reader.locale) };
  if (move === undefined) return { type: "example", id, ...shared };

  const explanation = await readInline(page, link.title, reader);
  return { type: "prediction", id: `${id}-move-${move}`, move, explanation, ...shared };
}
