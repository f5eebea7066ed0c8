// Ways to pick items and decimals. Each draws the same numbers in the same order as CPython.
import type { Twister } from "./twister.ts";

export function shuffleInPlace<Item>(twister: Twister, items: Item[]): void {
  for (let last = items.length - 1; last > 0; last--) {
    const other = twister.below(last + 1);
    const item = items[last];
    items[last] = items[other];
    items[other] = item;
  }
}

/** `count` items from different places. */
export function pickDistinct<Item>(
  twister: Twister,
  items: ArrayLike<Item>,
  count: number,
): Item[] {
  const pick = items.length <= largestPool(count) ? pickFromPool : pickByRetrying;
  return pick(twister, items, count);
}

/** The population size at which CPython changes method, and so draws different numbers. */
function largestPool(count: number): number {
  return count <= 5 ? 21 : 21 + 4 ** Math.ceil(Math.log2(3 * count) / 2);
}

function pickFromPool<Item>(twister: Twister, items: ArrayLike<Item>, count: number): Item[] {
  const pool = Array.from(items);
  return Array.from({ length: count }, () => {
    const index = twister.below(pool.length);
    const picked = pool[index];
    pool[index] = pool[pool.length - 1];
    pool.pop();
    return picked;
  });
}

function pickByRetrying<Item>(twister: Twister, items: ArrayLike<Item>, count: number): Item[] {
  const indices = new Set<number>();
  while (indices.size < count) indices.add(twister.below(items.length));
  return Array.from(indices, (index) => items[index]);
}

/** An index, chosen in proportion to the weights whose running totals are given. */
export function pickWeighted(twister: Twister, totals: readonly number[]): number {
  let low = 0;
  let high = totals.length - 1;
  const target = twister.fraction() * totals[high];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (target < totals[middle]) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** A `mode` that is NaN stands for the middle. */
export function drawTriangular(twister: Twister, low: number, high: number, mode: number): number {
  const share = twister.fraction();
  if (low === high) return low;
  const peak = Number.isNaN(mode) ? 0.5 : (mode - low) / (high - low);
  if (share <= peak) return low + (high - low) * Math.sqrt(share * peak);
  return high + (low - high) * Math.sqrt((1 - share) * (1 - peak));
}

/** From the standard normal distribution, by Kinderman and Monahan's ratio of uniforms. */
export function drawNormal(twister: Twister): number {
  const width = (4 * Math.exp(-0.5)) / Math.SQRT2;
  while (true) {
    const across = width * (twister.fraction() - 0.5);
    const up = 1 - twister.fraction();
    const ratio = across / up;
    if ((ratio * ratio) / 4 <= -Math.log(up)) return ratio;
  }
}
