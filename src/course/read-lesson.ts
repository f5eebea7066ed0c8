import type { Token, Tokens } from "marked";
import { basename, dirname, join } from "node:path";
import { LAB_ROLES, type Activity, type Exercise, type Lesson, type Reference } from "./course.ts";
import { CourseError } from "./files.ts";
import { inlineHtml, type Embed } from "./markdown.ts";
import {
  codeOf,
  inputsOf,
  pathOf,
  readBlocks,
  readPage,
  type Page,
  type Reader,
} from "./read-prose.ts";

export async function readLesson(folder: string, reader: Reader): Promise<Lesson> {
  const page = readPage(join(folder, "lesson.md"), reader);
  const blocks = await readBlocks(page, page.body, async (link) => [
    await readActivity(page, link),
  ]);

  const ids = blocks.flatMap((block) => ("id" in block ? [block.id] : []));
  const repeated = ids.find((id, i) => ids.indexOf(id) < i);
  if (repeated) throw new CourseError(page.path, `opens ${repeated} twice`);
  if (ids.length === 0) throw new CourseError(page.path, "links to no example or exercise");

  const opening = page.body.find((token): token is Tokens.Paragraph => token.type === "paragraph");
  return { title: page.title, summary: inlineHtml(opening?.text ?? ""), blocks };
}

async function readActivity(page: Page, link: Embed): Promise<Activity> {
  if (link.file.endsWith(".md")) return readExercise(page, link);
  const id = `${basename(dirname(page.path))}/${link.file.replace(/\.ts$/, "")}`;
  const shared = {
    title: inlineHtml(link.text),
    code: codeOf(page, link.file),
    inputs: inputsOf(link),
  };
  if (!link.query.has("predict")) return { type: "example", id, ...shared };

  const move = Number(link.query.get("predict"));
  if (!Number.isInteger(move) || move < 1)
    throw new CourseError(page.path, "predict= needs a move, from 1");
  const explanation = inlineHtml(link.title);
  return { type: "prediction", id: `${id}-move-${move}`, move, explanation, ...shared };
}

/** A task is its title, its text, a link for each named reference, and a `##` section for each hint. */
async function readExercise(lesson: Page, link: Embed): Promise<Exercise> {
  const page = readPage(pathOf(lesson, link.file), lesson);
  const [text, ...hintSections] = splitAtHeadings(page.body);

  const titles = new Map([["solution.ts", ""]]);
  const noteReference = ({ file, text }: Embed): [] => (titles.set(file, text), []);
  const task = await readBlocks<never>(page, text, noteReference);
  const hints: string[] = [];
  for (const section of hintSections) {
    const blocks = await readBlocks<never>(page, section, noteReference);
    hints.push(blocks.map((block) => (block.type === "html" ? block.html : block.svg)).join(""));
  }
  const references = [...titles].map(([file, title]): Reference => ({
    title,
    code: codeOf(page, file),
  }));

  const role = LAB_ROLES.find((each) => each === link.query.get("lab"));

  return {
    type: "exercise",
    id: basename(dirname(page.path)),
    title: inlineHtml(page.title),
    code: codeOf(page, "starter.ts"),
    inputs: inputsOf(link),
    task,
    hints,
    references,
    lab: role && { role, name: link.text || page.title },
  };
}

function splitAtHeadings(tokens: Token[]): Token[][] {
  const sections: Token[][] = [[]];
  for (const token of tokens) {
    if (token.type === "heading" && token.depth === 2) sections.push([]);
    else sections[sections.length - 1].push(token);
  }
  return sections;
}
