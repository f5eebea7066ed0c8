// An exercise's known mistakes: whole sketches in wrong/, and edits of a solution in mistakes.txt.

import { basename, dirname, join } from "node:path";
import { languageOfFile, LANGUAGES, type LanguageId } from "../languages/list.ts";
import { filesOf } from "./exercise-files.ts";
import { CourseError, lineAt } from "./faults.ts";
import {
  CODE_TRANSLATION,
  COMMENT_SIGN,
  isFile,
  missingFile,
  namesIn,
  readCourseFile,
  stemOf,
} from "./files.ts";

export interface Mistake {
  /** What follows `mistake:`, or a whole file's name without its ending. */
  name: string;
  /** Its file, or for an edit the list and the line, as in `carve/mistakes.txt:12`. */
  path: string;
  language: LanguageId;
  /** With its translations. */
  code: string;
  /** A part of the message that it must get. */
  expected: string;
  /** Where a whole file says that. */
  expectedLine?: number;
}

/** One `mistake:` of the list, as it is written. */
interface Listed {
  name: string;
  line: number;
  expected: string;
  /** The sketch that it edits. */
  base: string;
  edits: Edit[];
}

/** Neighbouring lines of the list, each with its sign: `-`, `+` or a space. */
interface Edit {
  line: number;
  changes: { sign: string; text: string }[];
}

const LIST = "mistakes.txt";

export function readMistakes(folder: string): Mistake[] {
  const mistakes = filesOf(folder).wrong.map(readWholeFile);
  const list = join(folder, LIST);
  if (namesIn(folder).includes(`${LIST}.txt`) && !isFile(list)) throw missingFile(list);
  for (const listed of isFile(list) ? parseList(list) : []) {
    const { name, line, expected, base } = listed;
    const [path, language] = [`${list}:${line}`, languageOfFile(base)];
    mistakes.push({ name, path, language, code: applyEdits(list, listed), expected });
  }
  return mistakes;
}

function readWholeFile(path: string): Mistake {
  const code = readCourseFile(path);
  const note = new RegExp(`^[ \\t]*${COMMENT_SIGN}\\s*expect:(.*)`, "im").exec(code);
  const expectedLine = lineAt(code, note?.index ?? -1);
  return {
    name: basename(stemOf(path)),
    path,
    language: languageOfFile(path),
    code,
    expected: note?.[1].trim() ?? "",
    expectedLine,
  };
}

function parseList(list: string): Listed[] {
  const mistakes: Listed[] = [];
  const { solution } = filesOf(dirname(list));
  let edit: Edit | undefined;
  for (const [index, text] of readCourseFile(list).split("\n").entries()) {
    const line = index + 1;
    const fault = (cause: string): CourseError => new CourseError(list, cause, line);
    const [, field, value] = /^(mistake|expect|in):\s*(.*?)\s*$/.exec(text) ?? [];
    const mistake = mistakes.at(-1);
    if (field || text.trim() === "") edit = undefined;
    if (text.trim() === "" || text.startsWith("#")) continue;

    if (field === "mistake") {
      mistakes.push({ name: value, line, expected: "", base: solution, edits: [] });
    } else if (!mistake) {
      throw fault("must come after a line such as “mistake: forgets to turn”.");
    } else if (field === "expect") {
      if (mistake.expected) throw fault("is a second expect:. Start each mistake with mistake:.");
      mistake.expected = value;
    } else if (field === "in") {
      mistake.base = join(dirname(list), value);
      if (!isFile(mistake.base)) throw fault(`needs ${value}, which does not exist.`);
    } else if (/^[-+\s]/.test(text)) {
      if (!edit) mistake.edits.push((edit = { line, changes: [] }));
      edit.changes.push({ sign: text[0], text: text.slice(1).replace(/^ /, "") });
    } else {
      throw fault("must start with mistake:, expect:, in:, #, -, + or a space.");
    }
  }
  return mistakes;
}

/** Each edit is looked for in the sketch as it is, before any other is made. */
function applyEdits(list: string, { line, base, edits }: Listed): string {
  if (edits.length === 0)
    throw new CourseError(list, "has no edit. Add lines that start with - or +.", line);
  // A translation of a line of code stays or goes with that line.
  const lines = readCourseFile(base).split(new RegExp(`\\n(?![ \\t]*${CODE_TRANSLATION})`));
  const { comment, indentationMatters } = LANGUAGES[languageOfFile(base)];
  /** A line without its indentation and translation. It is empty for a comment. */
  function codeOf(line: string): string {
    const code = line.split("\n")[0].trim();
    return code.startsWith(comment) ? "" : code;
  }
  const codes = lines.map(codeOf);
  const replacements = new Map<number, string[]>();

  for (const { line, changes } of edits) {
    const fault = (cause: string): CourseError => new CourseError(list, cause, line);
    const old = changes.filter(({ sign, text }) => sign !== "+" && codeOf(text));
    if (old.length === 0)
      throw fault("does not say where it goes. Add the line above it, with a space in front.");
    const [found, ...others] = findLines(
      codes,
      old.map(({ text }) => codeOf(text)),
    );
    const name = basename(base);
    if (!found) {
      const missing = old.find(({ text }) => findLines(codes, [codeOf(text)]).length === 0);
      throw fault(
        missing
          ? `${name} has no line “${codeOf(missing.text)}”.`
          : `${name} does not have these lines one after another.`,
      );
    }
    if (others.length > 0)
      throw fault(
        `fits ${others.length + 1} places in ${name}. Add a line above or below, with a space in front.`,
      );

    for (let i = found[0]; i <= found.at(-1)!; i++) {
      if (replacements.has(i)) throw fault("shares a line with another edit. Join the two.");
      replacements.set(i, []);
    }
    // An edit may leave out the indentation that all its lines share.
    const shared = indentOf(lines[found[0]]).slice(indentOf(old[0].text).length);
    const edited = changes.flatMap((change) => {
      if (change.sign === "+") return (indentationMatters ? shared : "") + change.text;
      return change.sign !== "-" && old.includes(change) ? lines[found[old.indexOf(change)]] : [];
    });
    replacements.set(found[0], edited);
  }
  return lines.flatMap((text, i) => replacements.get(i) ?? text).join("\n");
}

/** Each place where the wanted lines of code follow one another, as their indices. */
function findLines(codes: string[], wanted: string[]): number[][] {
  const withCode = [...codes.keys()].filter((i) => codes[i]);
  return withCode
    .map((_, start) => withCode.slice(start, start + wanted.length))
    .filter((place) => wanted.every((code, n) => code === codes[place[n]]));
}

function indentOf(line: string): string {
  return line.slice(0, line.length - line.trimStart().length);
}
