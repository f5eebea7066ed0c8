import { dirname, join } from "node:path";
import type { Token } from "marked";
import type { Inputs } from "../engine/request.ts";
import type { LanguageId } from "../languages/list.ts";
import type { Host } from "../languages/sketch.ts";
import { BUNDLED_NAMES } from "../maze/bundled.ts";
import type { Locale } from "../messages/text.ts";
import type { Ask } from "../trace/prediction.ts";
import { CourseError, lineAt, type Faults } from "./faults.ts";
import { isFile, readCourseFile } from "./files.ts";
import { lex } from "../prose/markdown.ts";
import { type Embed } from "./markdown.ts";

/** A markdown file of the course. */
export interface Page {
  path: string;
  text: string;
  title: string;
  body: Token[];
}

/** What the reading of a course in one locale shares among its pages. */
export interface ReadContext {
  host: Host;
  locale: Locale;
  faults: Faults;
  /** The addresses of the course's lessons and exercises, such as `#/exercise/carve`. */
  routes?: Set<string>;
  /** The sketches whose text must not be published. */
  withheld?: Set<string>;
  /** The SVG of the figures drawn so far, since most are the same in both locales. */
  drawn?: Map<string, string>;
  /** By language, the words of those sketches of the lesson that are in several languages. */
  vocabulary?: Map<LanguageId, Set<string>>;
  /** Called for each sketch that a page opens, lists or draws. */
  onLink?(use: SketchLink): void;
}

/** A page's link to a sketch or an exercise. */
export interface SketchLink {
  role: "example" | "exercise" | "listing" | "figure";
  /** The sketch, or an exercise's folder. */
  path: string;
  inputs: Inputs;
  /** Present for a prediction. */
  question?: Ask;
  locale: Locale;
  /** Makes a fault that points at the link. */
  blame(cause: string): CourseError;
}

export function readPage(path: string): Page {
  const text = readCourseFile(path);
  const [first, ...body] = lex(text);
  if (first?.type !== "heading" || first.depth !== 1 || !first.text)
    throw new CourseError(path, "must begin with a line such as “# Title”.");
  return { path, text, title: first.text, body };
}

/** A fault on the first line of a page that has `part` on it. */
export function faultAt({ path, text }: Page, part: string, cause: string): CourseError {
  return new CourseError(path, cause, lineAt(text, text.indexOf(part)));
}

export function pathOf(page: Page, { file, raw }: Pick<Embed, "file" | "raw">): string {
  const path = join(dirname(page.path), file);
  if (!isFile(path)) throw faultAt(page, raw, `needs ${file}, which does not exist.`);
  return path;
}

/** Finds what a link points at, and reports it to `onLink`. */
export function followLink(
  page: Page,
  link: Embed,
  context: ReadContext,
  role: SketchLink["role"],
  question?: Ask,
): SketchLink {
  const path = pathOf(page, link);
  const found: SketchLink = {
    role,
    question,
    path: role === "exercise" ? dirname(path) : path,
    inputs: inputsOf(page, link),
    locale: context.locale,
    blame: (cause) => faultAt(page, link.raw, cause),
  };
  context.onLink?.(found);
  return found;
}

const RESERVED_NAMES = ["seed", "input", "predict", "play", "code", "maze", "lab"];

/** Whatever in a link's query is not a reserved name sets a `param` or a marker. */
export function inputsOf(page: Page, link: Embed): Inputs {
  const { query } = link;
  const seed = query.has("seed") ? Number(query.get("seed")) : undefined;
  if (!Number.isSafeInteger(seed ?? 0))
    throw faultAt(page, link.raw, "seed= needs a whole number.");
  return {
    seed,
    params: Object.fromEntries([...query].filter(([name]) => !RESERVED_NAMES.includes(name))),
    answers: query.getAll("input"),
    maze: choiceOf(page, link, "maze", BUNDLED_NAMES),
  };
}

export function choiceOf<T extends string>(
  page: Page,
  { query, raw }: Embed,
  name: string,
  choices: readonly T[],
): T | undefined {
  const choice = choices.find((each) => each === query.get(name));
  if (choice || !query.has(name)) return choice;
  throw faultAt(page, raw, `${name}= needs one of: ${choices.join(", ")}.`);
}
