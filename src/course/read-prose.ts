import type { Token } from "marked";
import { dirname, join } from "node:path";
import type { Prose } from "./course.ts";
import { drawFigure, figureHtml } from "./figure.ts";
import { readSketch } from "./files.ts";
import { depthChange, groupFolds, leaveOut } from "./folds.ts";
import { settleLinks } from "./links.ts";
import { findEmbed, inlineHtml, toHtml, type Embed } from "./markdown.ts";
import { faultAt, type Page, type Reader } from "./page.ts";
import { use } from "./use.ts";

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
      const text = readSketch(use(page, link, reader, "listing").path, reader.locale).trimEnd();
      waiting.push({ type: "code", lang: "ts", raw: "", text });
      return;
    }
    if (isFolded) {
      if (!link.isImage)
        throw faultAt(page, link.raw, `${link.file} cannot stand inside <details>.`);
      // A fold must stay one piece of HTML. `flush` settles the caption's links with the rest.
      const text = figureHtml(await drawFigure(page, link, reader, inlineHtml(link.text)));
      waiting.push({ type: "html", block: true, raw: "", text });
      return;
    }
    await flush();
    if (link.isImage)
      blocks.push(await drawFigure(page, link, reader, await readInline(page, link.text, reader)));
    else blocks.push(...(await readLink(link)));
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

/** A figure shows only a drawing. Any other link to a sketch shows its text. */
function showsWithheld(page: Page, token: Token, { withheld }: Reader): boolean {
  const link = findEmbed(token);
  if (!link || (link.isImage && !link.query.has("code"))) return false;
  return withheld?.has(join(dirname(page.path), link.file)) ?? false;
}
