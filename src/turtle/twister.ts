import { MersenneTwister19937 } from "random-js";

const WORD = 2 ** 32;

/** The Mersenne Twister, seeded and read the way CPython does it. */
export class Twister {
  private readonly words: number[] = [];
  /** Seeded when first used, since that is slow and many sketches draw no number. */
  private engine?: MersenneTwister19937;
  private spareGaussian?: number;

  /** CPython drops the sign and feeds in 32 bits at a time, lowest first. */
  constructor(seed: number) {
    let rest = Math.abs(seed);
    do {
      this.words.push(rest % WORD);
      rest = Math.floor(rest / WORD);
    } while (rest > 0 && Number.isFinite(rest));
  }

  /** From 0 up to 1, made of 53 bits. */
  fraction(): number {
    return (this.bits(27) * 2 ** 26 + this.bits(26)) / 2 ** 53;
  }

  /** From the standard normal distribution. The Box–Muller transform makes two at a time. */
  gaussian(): number {
    const spare = this.spareGaussian;
    this.spareGaussian = undefined;
    if (spare !== undefined) return spare;
    const angle = 2 * Math.PI * this.fraction();
    const radius = Math.sqrt(-2 * Math.log(1 - this.fraction()));
    this.spareGaussian = radius * Math.sin(angle);
    return radius * Math.cos(angle);
  }

  /** `count` is from 0 to 53. */
  bits(count: number): number {
    if (count === 0) return 0;
    this.engine ??= MersenneTwister19937.seedWithArray(this.words);
    if (count <= 32) return this.engine.next() >>> (32 - count);
    return this.bits(32) + this.bits(count - 32) * WORD;
  }

  /** A whole number from 0 up to `limit`, which is a safe integer of at least 1. */
  below(limit: number): number {
    const count = limit < WORD ? 32 - Math.clz32(limit) : 64 - Math.clz32(limit / WORD);
    let drawn = this.bits(count);
    while (drawn >= limit) drawn = this.bits(count);
    return drawn;
  }
}
