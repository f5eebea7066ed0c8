// What the checks of the tree and the curve share.
import {
  checkDeepens,
  differenceOf,
  type Case,
  type Goal,
  type Run,
  type Stretch,
  type Text,
} from "turtle-maze/check";

export type Point = Stretch["from"];

export function lineFrom(from: Point, heading: number, length: number): Stretch {
  const radians = (heading * Math.PI) / 180;
  return { from, to: [from[0] + length * Math.cos(radians), from[1] + length * Math.sin(radians)] };
}

export function compare(run: Run, lines: Stretch[]) {
  const { onlyFirst: extra, onlySecond: missing } = differenceOf(run.segments, lines);
  return { extra, missing, isSame: extra.length + missing.length === 0 };
}

export function hasDrawn(run: Run, ...lines: Stretch[]): boolean {
  return compare(run, lines).missing.length === 0;
}

export function failOn(run: Run, stretches: Stretch[], words: Text): never {
  return run.fail(words, { stretches });
}

export function recursionGoal(smaller: Case, larger: Case): Goal {
  return {
    title: { en: "It is drawn by recursion", zh: "是用递归画的" },
    async test({ run }) {
      const large = (await run(larger)).checkRecursion();
      checkDeepens(large, (await run(smaller)).calls, large.calls);
    },
  };
}
