import type { Token } from "marked";
import { dirname, join } from "node:path";
import { prepareSketch } from "../runtime/sketch.ts";
import { toSvg } from "../trace/picture/svg.ts";
import type { Figure, Prose } from "./course.ts";
import { readRunnable, readSketch } from "./files.ts";
import { depthChange, groupFolds, leaveOut } from "./folds.ts";
import { inputsOf } from "./inputs.ts";
import { settleLinks } from "./links.ts";
import { findEmbed, inlineHtml, toHtml, type Embed } from "./markdown.ts";
import { faultAt, pathOf, type Page, type Reader, type Use } from "./page.ts";
import { checkEnded } from "./running.ts";

/** Renders tokens as prose. Links that stand alone go to `readLink`, and may become anything. */
export async function readBlocks<T>(
  page: Page,
  tokens: Token[],
  reader: Reader,
  readLink: (link: Embed) => Promise<T[]> | T[],
): Promise<(Prose | T)[]> {
  const blocks: (Prose | T)[] = [];
  let waiting: Token[] = [];
  async function flush(): Promise<void> {
    if (waiting.length > 0)
      blocks.push({ type: "html", html: await settleLinks(toHtml(waiting), page, reader) });
    waiting = [];
  }
  async function embed(link: Embed, isFolded: boolean): Promise<void> {
    if (link.query.has("code")) {
      const text = readSketch(use(page, link, reader, "listing").path, reader.language).trimEnd();
      waiting.push({ type: "code", lang: "ts", raw: "", text });
      return;
    }
    if (isFolded) throw faultAt(page, link.raw, `${link.file} cannot stand inside <details>.`);
    await flush();
    blocks.push(...(link.isImage ? [await drawFigure(page, link, reader)] : await readLink(link)));
  }

  for (const part of groupFolds(leaveOut(tokens, (token) => showsWithheld(page, token, reader)))) {
    const isOpen = part.reduce((depth, token) => depth + depthChange(token), 0) > 0;
    if (isOpen) reader.faults.add(faultAt(page, part[0].raw, "this <details> has no </details>."));
    for (const token of part) {
      const link = findEmbed(token);
      if (link) await reader.faults.attempt(() => embed(link, part.length > 1 && !isOpen));
      else waiting.push(token);
    }
  }
  await flush();
  return blocks;
}

/** A title, caption or summary. */
export function readInline(page: Page, markdown: string, reader: Reader): Promise<string> {
  return settleLinks(inlineHtml(markdown), page, reader);
}

/** Follows a link, and tells the reader. */
export function use(
  page: Page,
  link: Embed,
  reader: Reader,
  role: Use["role"],
  move?: number,
): Use {
  const path = pathOf(page, link);
  const found: Use = {
    role,
    move,
    path: role === "exercise" ? dirname(path) : path,
    inputs: inputsOf(page, link),
    language: reader.language,
    blame: (cause) => faultAt(page, link.raw, cause),
  };
  reader.onUse?.(found);
  return found;
}

/** A figure shows only a drawing. Any other link to a sketch shows its text. */
function showsWithheld(page: Page, token: Token, { withheld }: Reader): boolean {
  const link = findEmbed(token);
  if (!link || (link.isImage && !link.query.has("code"))) return false;
  return withheld?.has(join(dirname(page.path), link.file)) ?? false;
}

async function drawFigure(page: Page, link: Embed, reader: Reader): Promise<Figure> {
  if (!link.file.endsWith(".ts"))
    throw faultAt(page, link.raw, "an exercise is linked with no ! in front.");
  const { path, inputs } = use(page, link, reader, "figure");
  const code = readRunnable(path, reader.language);
  const plays = link.query.has("play");
  const key = JSON.stringify([code, inputs, plays]);
  let svg = reader.drawn?.get(key);
  if (!svg) {
    const trace = await prepareSketch(reader.host, code)(inputs);
    if (trace.status === "needs-input")
      throw faultAt(page, link.raw, `the figure ${link.file} waits for input. Give it ?input=…`);
    checkEnded(path, trace);
    svg = toSvg(trace, { timed: plays });
    reader.drawn?.set(key, svg);
  }
  return { type: "figure", svg, caption: await readInline(page, link.text, reader), plays };
}
