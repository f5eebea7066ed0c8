// Assignments as a course folder, for a teacher who goes on to the command line.
import { walkTokens } from "marked";
import { LANGUAGES } from "../languages/list.ts";
import { lex } from "../prose/markdown.ts";
import { safeName } from "../workbook/hand-in.ts";
import type { Assignment, AssignmentSet } from "./assignment.ts";
import { examplesTextOf, inputsOf } from "./judging.ts";

const LESSON = "01-exercises";

/** Gives HTML that is safe to publish. */
type Render = (markdown: string) => string;

/** The text of each file, by its path. The assignments have their solutions. */
export function courseFolderOf(set: AssignmentSet, render: Render): Record<string, string> {
  const { exercises, givenAt } = set;
  const heading = `# ${(set.title || exercises[0].title).replace(/\s+/g, " ")}`;
  const files: Record<string, string> = {
    "course.json": `${JSON.stringify({ id: `${exercises[0].id}-${givenAt}` })}\n`,
    "course.md": `${heading}\n`,
  };
  const links = exercises.map((exercise) => {
    const { title, task, hints, language, starter, solution } = exercise;
    const name = folderNameOf(title, (each) => `${LESSON}/${each}/task.md` in files);
    const sections = [task, ...hints].map((markdown) => publishable(markdown, render));
    const { extension } = LANGUAGES[language];
    const examples = examplesTextOf(exercise);
    const own = {
      "task.md": `${headingOf(title)}\n\n${sections.join("\n\n## Hint\n\n")}`,
      [`starter.${extension}`]: starter,
      [`solution.${extension}`]: solution,
      ...(examples && { "examples.txt": examples }),
    };
    for (const [file, text] of Object.entries(own))
      files[`${LESSON}/${name}/${file}`] = `${text.trimEnd()}\n`;
    return linkTo(name, exercise);
  });
  return { ...files, [`${LESSON}/lesson.md`]: `${[heading, ...links].join("\n\n")}\n` };
}

/** An exercise's title is read as markdown, unlike a lesson's or a course's. */
function headingOf(title: string): string {
  return `# ${title.replace(/\s+/g, " ").replace(/[\\`*_[\]<>&#~]/g, "\\$&")}`;
}

function folderNameOf(title: string, isTaken: (name: string) => boolean): string {
  const stem =
    safeName(title)
      .toLowerCase()
      .replace(/[ '’·]+/g, "-") || "exercise";
  let name = stem;
  for (let copy = 2; isTaken(name); copy++) name = `${stem}-${copy}`;
  return name;
}

function linkTo(name: string, exercise: Assignment): string {
  const { answers = [] } = inputsOf(exercise);
  const query = new URLSearchParams(answers.map((answer) => ["input", answer]));
  return `[](${name}/task.md${answers.length > 0 ? `?${query}` : ""})`;
}

/**
 * A course's markdown is trusted, and its headings, pictures and links have meanings of their own.
 * Text with any of those goes in as one line of the HTML that students were shown.
 */
function publishable(markdown: string, render: Render): string {
  let isPlain = true;
  walkTokens(lex(markdown), (token) => {
    if (token.type === "html" || token.type === "image") isPlain = false;
    if (token.type === "heading" && token.depth <= 2) isPlain = false;
    if (token.type === "link" && !/^https?:/.test(token.href)) isPlain = false;
    // A fence that is left open would swallow the hints.
    if (token.type === "code" && /^ *(```|~~~)/.test(token.raw) && !/\n *(```|~~~)/.test(token.raw))
      isPlain = false;
  });
  return isPlain ? markdown.trim() : `<div>${render(markdown).replaceAll("\n", "&#10;")}</div>`;
}
