import { languageOfFile } from "../languages/list.ts";
import { prepareSketch } from "../languages/sketch.ts";
import { toSvg } from "../picture/svg.ts";
import type { Figure } from "./course.ts";
import { readCourseFile, runnableIn } from "./files.ts";
import type { Embed } from "./markdown.ts";
import { faultAt, type Page, type Reader } from "./page.ts";
import { checkEnded } from "./running.ts";
import { use } from "./use.ts";

/** A figure shows the world at under half its size, where the default pen would be faint. */
const LEAST_WIDTH = 2;

/** `caption` is HTML. */
export async function drawFigure(
  page: Page,
  link: Embed,
  reader: Reader,
  caption: string,
): Promise<Figure> {
  if (!link.file.endsWith(".ts"))
    throw faultAt(page, link.raw, "an exercise is linked with no ! in front.");
  const { path, inputs } = use(page, link, reader, "figure");
  const code = runnableIn(reader.locale, readCourseFile(path));
  const plays = link.query.has("play");
  const key = JSON.stringify([code, inputs, plays]);
  let svg = reader.drawn?.get(key);
  if (!svg) {
    const trace = await prepareSketch(reader.host, languageOfFile(path), code)(inputs);
    if (trace.status === "needs-input")
      throw faultAt(page, link.raw, `the figure ${link.file} waits for input. Give it ?input=…`);
    checkEnded(path, trace);
    svg = toSvg(trace, { timed: plays, leastWidth: trace.board ? 0 : LEAST_WIDTH });
    reader.drawn?.set(key, svg);
  }
  return { type: "figure", svg, caption, plays };
}

/** For a fold or a hint. It looks like the page's own figures, but has no button to draw it again. */
export function figureHtml({ svg, caption, plays }: Figure): string {
  const drawing = `<div class="drawing" aria-hidden="true">${svg}</div>`;
  return `<figure${plays ? ' class="plays"' : ""}>${drawing}<figcaption>${caption}</figcaption></figure>`;
}
