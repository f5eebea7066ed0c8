import type { Token } from "marked";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { sentenceFor } from "../checks/wording.ts";
import { BUNDLED_NAMES } from "../maze/bundled.ts";
import type { Language } from "../messages/text.ts";
import { readText } from "../node/files.ts";
import type { Inputs } from "../runtime/request.ts";
import { prepareSketch, type Host } from "../runtime/sketch.ts";
import { toSvg } from "../trace/picture/svg.ts";
import type { Figure, Prose } from "./course.ts";
import { CourseError, readSketch, translatedPath } from "./files.ts";
import { findEmbed, inlineHtml, splitTitle, toHtml, type Embed } from "./markdown.ts";

export interface Reader {
  host: Host;
  language: Language;
}

/** A markdown file of the course, in the reader's language. */
export interface Page extends Reader {
  path: string;
  title: string;
  body: Token[];
}

export function readPage(englishPath: string, reader: Reader): Page {
  const path = translatedPath(englishPath, reader.language);
  const { title, body } = splitTitle(readText(path));
  if (!title) throw new CourseError(path, "must begin with a line such as “# Title”");
  return { ...reader, path, title, body };
}

export function pathOf(page: Page, file: string): string {
  const path = join(dirname(page.path), file);
  if (!existsSync(path)) throw new CourseError(page.path, `needs ${file}, which does not exist`);
  return path;
}

export function codeOf(page: Page, file: string): string {
  return readSketch(pathOf(page, file), page.language);
}

/** Whatever in a link's query is not one of our own words sets a `param` or a marker. */
export function inputsOf({ query }: Embed): Inputs {
  const isParam = ([name]: string[]): boolean =>
    !["seed", "input", "predict", "play", "code", "maze", "lab"].includes(name);
  return {
    seed: query.has("seed") ? Number(query.get("seed")) : undefined,
    params: Object.fromEntries([...query].filter(isParam)),
    answers: query.getAll("input"),
    maze: BUNDLED_NAMES.find((name) => name === query.get("maze")),
  };
}

/** Renders tokens as prose. Links that stand alone go to `readLink`, and may become anything. */
export async function readBlocks<T>(
  page: Page,
  tokens: Token[],
  readLink: (link: Embed) => Promise<T[]> | T[],
): Promise<(Prose | T)[]> {
  const blocks: (Prose | T)[] = [];
  let waiting: Token[] = [];
  function flush(): void {
    if (waiting.length > 0) blocks.push({ type: "html", html: toHtml(waiting) });
    waiting = [];
  }

  for (const token of tokens) {
    const embed = findEmbed(token);
    if (!embed) waiting.push(token);
    else if (embed.query.has("code")) {
      waiting.push({ type: "code", lang: "ts", raw: "", text: codeOf(page, embed.file).trimEnd() });
    } else {
      flush();
      blocks.push(...(embed.isImage ? [await drawFigure(page, embed)] : await readLink(embed)));
    }
  }
  flush();
  return blocks;
}

async function drawFigure(page: Page, embed: Embed): Promise<Figure> {
  const trace = await prepareSketch(page.host, codeOf(page, embed.file))(inputsOf(embed));
  if (trace.status !== "done") {
    const cause = trace.problem ? sentenceFor(trace.problem, "en") : "It waits for input.";
    throw new CourseError(page.path, `the figure ${embed.file} fails. ${cause}`);
  }
  const plays = embed.query.has("play");
  return {
    type: "figure",
    svg: toSvg(trace, { timed: plays }),
    caption: inlineHtml(embed.text),
    plays,
  };
}
