import { basename, dirname, join } from "node:path";
import type { Token } from "marked";
import { languageOfFile } from "../languages/list.ts";
import { toSvg } from "../picture/svg.ts";
import type { Figure, Prose } from "./course.ts";
import { isSketch, readCourseFile, readSketch, runnableIn, versionsOf } from "./files.ts";
import { resolveLinks } from "./links.ts";
import { inlineHtml, toHtml } from "../prose/markdown.ts";
import { findEmbed, type Embed } from "./markdown.ts";
import { faultAt, followLink, type Page, type ReadContext } from "./page.ts";
import { pairListings, spellForEach } from "./passages.ts";
import { checkEnded, sketchAt } from "./running.ts";

/** Renders tokens as prose. Links that stand alone go to `readLink`, and may become anything. */
export async function readBlocks<T>(
  page: Page,
  tokens: Token[],
  context: ReadContext,
  readLink: (link: Embed) => Promise<T[]> | T[],
): Promise<(Prose | T)[]> {
  const blocks: (Prose | T)[] = [];
  let pending: Token[] = [];
  async function flush(): Promise<void> {
    if (pending.length > 0)
      blocks.push({
        type: "html",
        html: await finish(toHtml(pairListings(pending)), page, context),
      });
    pending = [];
  }
  async function embed(link: Embed, isInDetails: boolean): Promise<void> {
    if (link.query.has("code")) {
      const listed = followLink(page, link, context, "listing").path;
      if (isInDetails && basename(listed).startsWith("solution")) {
        const id = basename(dirname(listed)).replace(/[&"]/g, (it) => `&#${it.charCodeAt(0)};`);
        pending.push({ type: "html", block: true, raw: "", text: `<i data-solves="${id}"></i>` });
      }
      for (const path of versionsOf(listed)) {
        const text = readSketch(path, context.locale).trimEnd();
        pending.push({ type: "code", lang: languageOfFile(path), raw: "", text });
      }
      return;
    }
    if (isInDetails) {
      if (!link.isImage)
        throw faultAt(page, link.raw, `${link.file} cannot stand inside <details>.`);
      // A <details> must stay one piece of HTML. `flush` resolves the caption's links with the rest.
      const text = figureHtml(await drawFigure(page, link, context, inlineHtml(link.text)));
      pending.push({ type: "html", block: true, raw: "", text });
      return;
    }
    await flush();
    if (link.isImage)
      blocks.push(
        await drawFigure(page, link, context, await readInline(page, link.text, context)),
      );
    else blocks.push(...(await readLink(link)));
  }

  for (const part of groupDetails(
    leaveOut(tokens, (token) => showsWithheld(page, token, context)),
  )) {
    const isUnclosed = part.reduce((depth, token) => depth + depthChange(token), 0) > 0;
    if (isUnclosed)
      context.faults.add(faultAt(page, part[0].raw, "this <details> has no </details>."));
    for (const token of part) {
      const link = findEmbed(token);
      if (link) await context.faults.attempt(() => embed(link, part.length > 1 && !isUnclosed));
      else pending.push(token);
    }
  }
  await flush();
  return blocks;
}

/** A title, caption or summary. */
export function readInline(page: Page, markdown: string, context: ReadContext): Promise<string> {
  return finish(inlineHtml(markdown), page, context);
}

async function finish(html: string, page: Page, context: ReadContext): Promise<string> {
  return spellForEach(await resolveLinks(html, page, context), page, context);
}

/** A figure shows only a drawing. Any other link to a sketch shows its text. */
function showsWithheld(page: Page, token: Token, { withheld }: ReadContext): boolean {
  const link = findEmbed(token);
  if (!link || (link.isImage && !link.query.has("code"))) return false;
  return versionsOf(join(dirname(page.path), link.file)).some((path) => withheld?.has(path));
}

/** A figure shows the world at under half its size, where the default pen would be faint. */
const LEAST_WIDTH = 2;

/** `caption` is HTML. */
async function drawFigure(
  page: Page,
  link: Embed,
  context: ReadContext,
  caption: string,
): Promise<Figure> {
  if (!isSketch(link.file))
    throw faultAt(page, link.raw, "an exercise is linked with no ! in front.");
  const { path, inputs } = followLink(page, link, context, "figure");
  const code = runnableIn(context.locale, readCourseFile(path));
  const plays = link.query.has("play");
  const key = JSON.stringify([languageOfFile(path), code, inputs, plays]);
  let svg = context.drawn?.get(key);
  if (!svg) {
    const trace = await sketchAt(path, context.host, context.locale)(inputs);
    if (trace.status === "needs-input")
      throw faultAt(page, link.raw, `the figure ${link.file} waits for input. Give it ?input=…`);
    checkEnded(path, trace);
    svg = toSvg(trace, { timed: plays, leastWidth: trace.board ? 0 : LEAST_WIDTH });
    context.drawn?.set(key, svg);
  }
  return { type: "figure", svg, caption, plays };
}

/** For a <details> or a hint. It looks like the page's own figures, but has no button to draw it again. */
export function figureHtml({ svg, caption, plays }: Figure): string {
  const drawing = `<div class="drawing" aria-hidden="true">${svg}</div>`;
  return `<figure${plays ? ' class="plays"' : ""}>${drawing}<figcaption>${caption}</figcaption></figure>`;
}

/** Splits tokens into parts: each outermost `<details>` is one, and so is each token outside them. */
export function groupDetails(tokens: Token[]): Token[][] {
  const parts: Token[][] = [];
  let depth = 0;
  for (const token of tokens) {
    if (depth > 0) parts.at(-1)!.push(token);
    else parts.push([token]);
    depth = Math.max(0, depth + depthChange(token));
  }
  return parts;
}

function depthChange(token: Token): number {
  if (token.type === "code") return 0;
  const markup = token.raw.replace(/`[^`]*`|<!--.*?-->/gs, "");
  return markup.split(/<details\b/i).length - markup.split(/<\/details>/i).length;
}

/** Leaves out some tokens, the <details> round them, and a heading right above, which announces them. */
function leaveOut(tokens: Token[], isLeftOut: (token: Token) => boolean): Token[] {
  const parts = groupDetails(tokens);
  const isKept = (part: Token[], i: number): boolean =>
    !(part[0].type === "heading" ? parts[i + 1] : part)?.some(isLeftOut);
  return parts.filter(isKept).flat();
}
