import { basename, dirname, join } from "node:path";
import type { Token, Tokens } from "marked";
import { LANGUAGE_IDS, languageOfFile } from "../languages/list.ts";
import type { Locale } from "../messages/text.ts";
import { SUBJECTS, type Ask } from "../trace/prediction.ts";
import { LAB_ROLES, type Activity, type Code, type Exercise, type Lesson } from "./course.ts";
import { examplesOf, filesOf } from "./exercise-files.ts";
import { Faults } from "./faults.ts";
import { isFile, isSketch, readSketch, stemOf, translatedPath, versionsOf } from "./files.ts";
import { findEmbed, type Embed } from "./markdown.ts";
import {
  choiceOf,
  faultAt,
  followLink,
  pathOf,
  readPage,
  type Page,
  type ReadContext,
} from "./page.ts";
import { readVocabulary } from "./passages.ts";
import { figureHtml, groupDetails, readBlocks, readInline } from "./read-prose.ts";

/** Given `faults`, it adds to them and reads on. Otherwise it throws them. */
export async function readLesson(
  folder: string,
  given: Omit<ReadContext, "faults"> & Partial<ReadContext>,
): Promise<Lesson> {
  const context = { faults: new Faults(), vocabulary: readVocabulary(folder), ...given };
  const page = readPage(translatedPath(join(folder, "lesson.md"), context.locale));
  const ids = new Set<string>();
  const blocks = await readBlocks(page, page.body, context, async (link) => {
    const read = link.file.endsWith(".md") ? readExercise : readExample;
    const activity = await read(page, link, context);
    if (ids.has(activity.id))
      throw faultAt(
        page,
        link.raw,
        `opens ${link.file} twice, but each card needs a file of its own.`,
      );
    ids.add(activity.id);
    return [activity];
  });

  const opening = groupDetails(page.body)
    .map(([first]) => first)
    .find(isWords);
  const summary = await readInline(page, opening?.text ?? "", context);
  if (!given.faults) context.faults.check();
  return { title: page.title, summary, blocks };
}

function isWords(token: Token): token is Tokens.Paragraph {
  return token.type === "paragraph" && !findEmbed(token) && token.tokens?.[0].type !== "image";
}

async function readExample(page: Page, link: Embed, context: ReadContext): Promise<Activity> {
  const question = readQuestion(page, link);
  const { path, inputs } = followLink(page, link, context, "example", question);
  const id = `${basename(dirname(page.path))}/${stemOf(link.file)}`;
  const title = await readInline(page, link.text, context);
  const shared = { title, inputs, code: readCode(versionsOf(path), context.locale) };
  if (!question) return { type: "example", id, ...shared };

  const explanation = await readInline(page, link.title, context);
  const ownId = `${id}-${question.about}-${question.number}`;
  return { type: "prediction", id: ownId, question, explanation, ...shared };
}

/** `predict=3` asks about a move, and `predict=return-3` about something else. */
function readQuestion(page: Page, { query, raw }: Embed): Ask | undefined {
  const text = query.get("predict");
  if (text === null) return undefined;
  const [, word = "move", digits] = /^(?:([a-z]+)-)?(.*)$/s.exec(text)!;
  const [about, number] = [SUBJECTS.find((each) => each === word), Number(digits)];
  if (about && Number.isInteger(number) && number >= 1) return { about, number };
  throw faultAt(
    page,
    raw,
    "predict= needs a move, from 1, or such as return-3, print-3 or call-3.",
  );
}

function readCode(versions: string[], locale: Locale): Code {
  return Object.fromEntries(
    versions.map((path) => [languageOfFile(path), readSketch(path, locale)]),
  );
}

/** A task is its title, its text, a link for each further solution, and a `##` section for each hint. */
async function readExercise(lesson: Page, link: Embed, context: ReadContext): Promise<Exercise> {
  const { locale, withheld } = context;
  if (dirname(dirname(pathOf(lesson, link))) !== dirname(lesson.path))
    throw faultAt(lesson, link.raw, `${link.file} must be in a folder right beside this file.`);
  const { path: folder, inputs } = followLink(lesson, link, context, "exercise");
  const page = readPage(translatedPath(join(folder, "task.md"), locale));
  const [text, ...hintSections] = splitAtHeadings(page.body);

  const { starters, solutions } = filesOf(folder);
  const titles = new Map(withheld ? [] : solutions.map((path) => [path, ""]));
  function addSolution(solutionLink: Embed): [] {
    if (!isSketch(solutionLink.file))
      throw faultAt(page, solutionLink.raw, "only lesson.md can link an exercise.");
    for (const path of versionsOf(pathOf(page, solutionLink))) titles.set(path, solutionLink.text);
    return [];
  }
  const task = await readBlocks<never>(page, text, context, addSolution);
  const hints: string[] = [];
  for (const section of hintSections) {
    const blocks = await readBlocks<never>(page, section, context, addSolution);
    hints.push(
      blocks.map((block) => (block.type === "html" ? block.html : figureHtml(block))).join(""),
    );
  }

  const role = choiceOf(lesson, link, "lab", LAB_ROLES);
  const [starter, solution] = [starters, solutions].map((paths) => readCode(paths, locale));
  return {
    type: "exercise",
    id: basename(folder),
    // A title is also shown as plain text, in tables and files, so it has one spelling.
    title: await readInline(page, page.title, { ...context, vocabulary: undefined }),
    code: starter,
    firstLineToEdit: firstLinesChanged(starter, solution),
    inputs,
    task,
    hints: hints.filter(Boolean),
    solutions: [...titles].map(([path, title]) => ({
      title,
      language: languageOfFile(path),
      code: readSketch(path, locale),
    })),
    hasOwnCheck: isFile(join(folder, "check.ts")) || examplesOf(folder).calls.length > 0,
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

function firstLinesChanged(starter: Code, solution: Code): Exercise["firstLineToEdit"] {
  return Object.fromEntries(
    LANGUAGE_IDS.flatMap((id) =>
      starter[id] === undefined ? [] : [[id, firstLineChanged(starter[id], solution[id] ?? "")]],
    ),
  );
}

/** Counts from 1. It is the starter's last line if the solution only adds to the end. */
function firstLineChanged(starter: string, solution: string): number {
  const [before, after] = [starter.split("\n"), solution.split("\n")];
  const index = before.findIndex((line, i) => line.trim() !== after[i]?.trim());
  return index === -1 ? before.length : index + 1;
}
