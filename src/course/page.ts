import type { Token } from "marked";
import { dirname, join } from "node:path";
import type { Locale } from "../messages/text.ts";
import type { Inputs } from "../engine/request.ts";
import type { Host } from "../languages/sketch.ts";
import { CourseError, lineAt, type Faults } from "./faults.ts";
import { isFile, readCourseFile } from "./files.ts";
import { lex, type Embed } from "./markdown.ts";

/** A markdown file of the course. */
export interface Page {
  path: string;
  text: string;
  title: string;
  body: Token[];
}

export interface Reader {
  host: Host;
  locale: Locale;
  faults: Faults;
  /** The addresses of the course's lessons and exercises, such as `#/exercise/carve`. */
  routes?: Set<string>;
  /** The sketches whose text must not be published. */
  withheld?: Set<string>;
  /** The SVG of the figures drawn so far, since most are the same in both locales. */
  drawn?: Map<string, string>;
  /** Hears of each sketch that a page opens, lists or draws. */
  onUse?(use: Use): void;
}

export interface Use {
  role: "example" | "exercise" | "listing" | "figure";
  /** The sketch, or an exercise's folder. */
  path: string;
  inputs: Inputs;
  /** The move that a prediction asks about. */
  move?: number;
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
