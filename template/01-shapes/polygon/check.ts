import { defineCheck, type Stretch } from "turtle-maze/check";

const SIDES = [3, 5, 7];

function lengthOf({ from, to }: Stretch): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

// Students see the titles as a checklist, and the sentence of the first `fail`.
export default defineCheck({
  // A polygon of any size, anywhere, is right.
  manyRightDrawings: true,
  goals: [
    {
      title: { en: "It has `sides` equal sides", zh: "有 `sides` 条一样长的边" },
      async test({ run }) {
        for (const sides of SIDES) {
          const result = await run({ params: { sides } });
          const lines = result.segments;
          if (lines.length !== sides) {
            result.fail({
              en: `There should be ${sides} lines when \`sides\` is ${sides}, not ${lines.length}.`,
              zh: `\`sides\` 是 ${sides} 时应该有 ${sides} 条线，现在有 ${lines.length} 条。`,
            });
          }
          const odd = lines.filter((line) => Math.abs(lengthOf(line) - lengthOf(lines[0])) > 1);
          if (odd.length > 0) {
            result.fail(
              { en: "Every side must be as long as the first.", zh: "每条边都要和第一条一样长。" },
              { stretches: odd },
            );
          }
        }
      },
    },
    {
      title: { en: "The shape closes", zh: "图形首尾相接" },
      async test({ run }) {
        for (const sides of SIDES) {
          const result = await run({ params: { sides } });
          const gap = { from: result.segments[sides - 1].to, to: result.segments[0].from };
          if (lengthOf(gap) > 1) {
            result.fail(
              {
                en: "The turtle does not end where it began. Do its turns add up to 360?",
                zh: "海龟没有回到起点。它转过的角度加起来是 360 度吗？",
              },
              { stretches: [gap] },
            );
          }
        }
      },
    },
  ],
});
