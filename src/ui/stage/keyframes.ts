import { Sheet } from "./sheet.ts";
import type { View } from "./view.ts";

/** A copy takes a millisecond or two, so it is worth having only after this much painting. */
const MILLISECONDS_APART = 10;
const MOST_COPIES = 80;
/** For all of them together, at four bytes each. */
const MOST_PIXELS = 20_000_000;

interface Keyframe {
  /** How many marks it shows. */
  count: number;
  sheet: Sheet;
}

/** Copies of a picture as it grows, spaced evenly by the time that it takes to paint. */
export class Keyframes {
  readonly #most: number;
  #kept: Keyframe[] = [];
  #spacing = MILLISECONDS_APART;
  #spent = 0;

  constructor({ width, height, density }: View) {
    this.#most = Math.min(MOST_COPIES, MOST_PIXELS / (width * height * density ** 2));
  }

  /** Is told that it took some more time to bring the sheet to `count` marks. */
  follow(sheet: Sheet, count: number, milliseconds: number): void {
    this.#spent += milliseconds;
    if (this.#spent < this.#spacing) return;
    this.#spent = 0;
    this.#kept.push({ count, sheet: new Sheet(sheet.view).become(sheet) });
    if (this.#kept.length <= this.#most) return;
    this.#kept = this.#kept.filter((_, i) => i % 2 === 1);
    this.#spacing *= 2;
  }

  findUpTo(count: number): Keyframe | undefined {
    return this.#kept.findLast((keyframe) => keyframe.count <= count);
  }
}
