import type { Token } from "marked";
import { basename, dirname, join } from "node:path";
import { LAB_ROLES, type Exercise } from "./course.ts";
import { figureHtml } from "./figure.ts";
import { isFile, readSketch, translatedPath } from "./files.ts";
import { choiceOf } from "./inputs.ts";
import type { Embed } from "./markdown.ts";
import { faultAt, pathOf, readPage, type Page, type Reader } from "./page.ts";
import { readBlocks, readInline } from "./read-prose.ts";
import { use } from "./use.ts";

/** A task is its title, its text, a link for each named reference, and a `##` section for each hint. */
export async function readExercise(lesson: Page, link: Embed, reader: Reader): Promise<Exercise> {
  const { locale, withheld } = reader;
  if (dirname(dirname(pathOf(lesson, link))) !== dirname(lesson.path))
    throw faultAt(lesson, link.raw, `${link.file} must be in a folder right beside this file.`);
  const { path: folder, inputs } = use(lesson, link, reader, "exercise");
  const page = readPage(translatedPath(join(folder, "task.md"), locale));
  const [text, ...hintSections] = splitAtHeadings(page.body);

  const titles = new Map(withheld ? [] : [[join(folder, "solution.ts"), ""]]);
  function noteReference(reference: Embed): [] {
    if (!reference.file.endsWith(".ts"))
      throw faultAt(page, reference.raw, "only lesson.md can link an exercise.");
    titles.set(pathOf(page, reference), reference.text);
    return [];
  }
  const task = await readBlocks<never>(page, text, reader, noteReference);
  const hints: string[] = [];
  for (const section of hintSections) {
    const blocks = await readBlocks<never>(page, section, reader, noteReference);
    hints.push(
      blocks.map((block) => (block.type === "html" ? block.html : figureHtml(block))).join(""),
    );
  }

  const role = choiceOf(lesson, link, "lab", LAB_ROLES);
  const [starter, solution] = ["starter.ts", "solution.ts"].map((name) =>
    readSketch(join(folder, name), locale),
  );
  return {
    type: "exercise",
    id: basename(folder),
    title: await readInline(page, page.title, reader),
    code: starter,
    firstLineToEdit: firstLineChanged(starter, solution),
    inputs,
    task,
    hints: hints.filter(Boolean),
    references: [...titles].map(([path, title]) => ({ title, code: readSketch(path, locale) })),
    hasOwnCheck: isFile(join(folder, "check.ts")),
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

/** Counts from 1. It is the starter's last line if the solution only adds to the end. */
function firstLineChanged(starter: string, solution: string): number {
  const [before, after] = [starter.split("\n"), solution.split("\n")];
  const index = before.findIndex((line, i) => line.trim() !== after[i]?.trim());
  return index === -1 ? before.length : index + 1;
}
