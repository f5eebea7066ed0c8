// Engines compare a list's items in different orders, so `sort(() => Math.random() - 0.5)` would
// make one maze in Chromium and another in Firefox from the same seed.

type Compare = (a: unknown, b: unknown) => number;

/** Stable. Indexed by hand, because a sketch may have replaced the arrays' methods. */
function mergeSorted(list: unknown[], from: number, to: number, compare: Compare): unknown[] {
  if (to - from === 1) return [list[from]];
  const middle = (from + to) >>> 1;
  const left = mergeSorted(list, from, middle, compare);
  const right = mergeSorted(list, middle, to, compare);
  const merged = [];
  for (let l = 0, r = 0; l + r < to - from;) {
    const isRightNext = l === left.length || (r < right.length && +compare(right[r], left[l]) < 0);
    merged[l + r] = isRightNext ? right[r++] : left[l++];
  }
  return merged;
}

export function installSorting(): void {
  for (const name of ["sort", "toSorted"] as const) {
    const native = Array.prototype[name];
    Array.prototype[name] = function (this: unknown[], compare?: Compare) {
      if (typeof compare !== "function") return Reflect.apply(native, this, [compare]);
      // This only moves holes and `undefined` to the end, in a copy if the method makes one.
      const list = Reflect.apply(native, this, [() => 0]);
      let count = list.length;
      while (count > 0 && list[count - 1] === undefined) count--;
      const sorted = count > 0 ? mergeSorted(list, 0, count, compare) : [];
      for (let i = 0; i < count; i++) list[i] = sorted[i];
      return list;
    };
  }
}
