import type { Board } from "../maze/board.ts";
import type { Label } from "../turtle/paper.ts";
import { fontOf, HAIRLINE, unpackColor, type Surface } from "./surface.ts";

const ANCHORS = { left: "start", center: "middle", right: "end" };
/** In a timed picture, anything but a line takes as long as a line of this length. */
const FIGURE_LENGTH = 10;

export class SvgSurface implements Surface {
  readonly #elements: { tag: string; attributes: string; text?: string; length: number }[] = [];
  readonly #runs: { path: string; length: number }[] = [];
  #x = 0;
  #y = 0;

  constructor(
    private readonly isTimed = false,
    private readonly leastWidth = 0,
  ) {}

  moveTo(x: number, y: number): void {
    this.#runs.push({ path: `M${short(x)} ${short(-y)}`, length: 0 });
    [this.#x, this.#y] = [x, y];
  }

  lineTo(x: number, y: number): void {
    const run = this.#runs[this.#runs.length - 1];
    run.path += ` ${short(x)} ${short(-y)}`;
    run.length += Math.hypot(x - this.#x, y - this.#y);
    [this.#x, this.#y] = [x, y];
  }

  stroke(color: string, width: number): void {
    const style = `stroke="${color}" stroke-width="${short(Math.max(width || HAIRLINE, this.leastWidth))}"`;
    // Dashes restart at each jump, so a timed picture needs an element for each unbroken line.
    if (!this.isTimed) return this.#endPath(style);
    for (const { path, length } of this.#runs.splice(0)) {
      this.#elements.push({
        tag: "path",
        attributes: `d="${path}" ${style} pathLength="1"`,
        length,
      });
    }
  }

  fill(color: string): void {
    this.#endPath(`fill="${color}"`);
  }

  /** One path for each colour, in units of squares, with runs along a row joined up. */
  squares({ rows, cols, size }: Board, colors: Uint32Array): void {
    const paths = new Map<number, string>();
    for (let start = 0, end = 1; start < colors.length; end++) {
      if (end % cols > 0 && colors[end] === colors[start]) continue;
      const run = `M${start % cols} ${Math.floor(start / cols)}h${end - start}v1h${start - end}z`;
      if (colors[start]) paths.set(colors[start], (paths.get(colors[start]) ?? "") + run);
      start = end;
    }
    const place = `transform="scale(${size}) translate(${-cols / 2} ${-rows / 2})" shape-rendering="crispEdges"`;
    for (const [color, path] of paths) {
      const attributes = `d="${path}" fill="${unpackColor(color)}" ${place}`;
      this.#elements.push({ tag: "path", attributes, length: FIGURE_LENGTH / paths.size });
    }
  }

  disc(x: number, y: number, diameter: number, color: string): void {
    const radius = Math.max(diameter, this.leastWidth) / 2;
    const attributes = `cx="${short(x)}" cy="${short(-y)}" r="${short(radius)}" fill="${color}"`;
    this.#elements.push({ tag: "circle", attributes, length: FIGURE_LENGTH });
  }

  text(x: number, y: number, label: Label, color: string): void {
    const attributes =
      `x="${short(x)}" y="${short(-y)}" fill="${color}" text-anchor="${ANCHORS[label.align]}"` +
      ` xml:space="preserve" style="font:${fontOf(label)}"`;
    this.#elements.push({
      tag: "text",
      attributes,
      text: escapeText(label.text),
      length: FIGURE_LENGTH,
    });
  }

  toString(): string {
    const total = this.#elements.reduce((sum, { length }) => sum + length, 0) || 1;
    let done = 0;
    return this.#elements
      .map(({ tag, attributes, text, length }) => {
        const element = `<${tag} ${attributes}${text === undefined ? "/>" : `>${text}</${tag}>`}`;
        const timing = `--at:${(done / total).toFixed(4)};--for:${(length / total).toFixed(4)}`;
        done += length;
        return this.isTimed ? `<g style="${timing}">${element}</g>` : element;
      })
      .join("");
  }

  #endPath(style: string): void {
    const path = this.#runs
      .splice(0)
      .map((run) => run.path)
      .join("");
    if (path)
      this.#elements.push({
        tag: "path",
        attributes: `d="${path}" ${style}`,
        length: FIGURE_LENGTH,
      });
  }
}

export function short(number: number): number {
  return Math.round(number * 100) / 100;
}

/** Control characters and lone surrogates would make the whole file unreadable as XML. */
function escapeText(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}
