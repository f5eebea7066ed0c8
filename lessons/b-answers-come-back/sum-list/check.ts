import {
  checkAnswers,
  checkDeepens,
  defineCheck,
  isEndless,
  type Answer,
  type Examples,
  type Text,
} from "turtle-maze/check";

const name = "sumList";
const SHOWN = [4, 7, 2];
const OTHERS = [[], [9], [5, 5], [3, 0, 8, 0, 1], [-6, 10, -1, 2], [0.5, 2, 0.25]];
const GROWING = [3, 12, 48].map((length) => Array.from({ length }, (_, i) => (i * 7 + 3) % 23));

const casesOf = (lists: number[][]): Examples["cases"] =>
  lists.map((list) => [[list], list.reduce((a, b) => a + b, 0)]);

const NEVER_STOPS: Text = {
  en: "The calls never stop. Each must hand on a shorter list, so that they reach the base case: the empty list.",
  zh: "调用停不下来。每次都要传下去一个更短的列表，才能走到终止条件：空列表。",
};

function explain({ call, args, value, outcome, calls }: Answer): Text | undefined {
  const list = args[0] as number[];
  if (list.length === 0 && outcome !== "slow") {
    return {
      en: `\`${call}\` should return 0. Give the empty list a base case, before anything reads its first number.`,
      zh: `\`${call}\` 应该返回 0。要在读第一个数之前，先给空列表写一个终止条件。`,
    };
  }
  if (outcome === "endless") return NEVER_STOPS;
  if (outcome !== "wrong" || String(list) !== String(SHOWN)) return undefined;
  const recursed = calls.recursive.length > 0;
  if (typeof value === "string" && value.includes(",")) {
    return {
      en: `\`${call}\` returns the text \`${value}\`, because \`rest\` is a list, not a number. Ask \`sumList\` for its sum.`,
      zh: `\`${call}\` 返回的是文字 \`${value}\`，因为 \`rest\` 是列表，不是数。请用 \`sumList\` 求出它的和。`,
    };
  }
  if (value === list[0] && !recursed) {
    return {
      en: `\`${call}\` should return 13, but returns only the first number. Add the sum of \`rest\`: a call of \`sumList\` can work that out.`,
      zh: `\`${call}\` 应该返回 13，现在只返回了第一个数。还要加上 \`rest\` 的和：调用 \`sumList\` 就能算出来。`,
    };
  }
  if (value === list[0]) {
    return {
      en: `\`${call}\` returns only the first number: the smaller call is made, but its answer is never used. Each call has its own variables, so add what that call returns to \`first\`.`,
      zh: `\`${call}\` 只返回了第一个数：更小的调用做了，它的答案却没有用上。每次调用都有自己的变量，所以要把它返回的值和 \`first\` 加起来。`,
    };
  }
  if (value === 0 && recursed) {
    return {
      en: `\`${call}\` returns 0: the base case's answer comes all the way back, and nothing is added to it. Each call must add its own \`first\`.`,
      zh: `\`${call}\` 返回了 0：终止条件的答案一路传了回来，却什么也没加上。每次调用都要加上自己的 \`first\`。`,
    };
  }
  return undefined;
}

export default defineCheck({
  manyRightDrawings: false,
  goals: [
    {
      title: { en: "It adds up 4, 7 and 2", zh: "能算出 4、7、2 的和" },
      async test(tools) {
        const own = await tools.attempt();
        if (isEndless(own)) own.fail(NEVER_STOPS);
        await checkAnswers(tools, { name, cases: casesOf([SHOWN, SHOWN]) }, (fault, [a, b]) =>
          typeof a.value === "number" && typeof b.value === "number" && b.value - a.value === 13
            ? {
                en: `\`${a.call}\` returns ${a.value}, and then ${b.value}: a total is left over from an earlier call. Keep no running total. Add \`first\` to what the smaller call returns.`,
                zh: `\`${a.call}\` 先返回 ${a.value}，再调用又返回 ${b.value}：上一次调用的总和还留着。不要另外记总和，直接把 \`first\` 和更小的调用返回的值加起来。`,
              }
            : explain(fault),
        );
      },
    },
    {
      title: { en: "It adds up other lists, even an empty one", zh: "别的列表也能算，包括空列表" },
      async test(tools) {
        await checkAnswers(tools, { name, cases: casesOf([...OTHERS, ...GROWING]) }, explain);
      },
    },
    {
      title: { en: "Recursion does the adding", zh: "求和是靠递归完成的" },
      async test(tools) {
        const [few, more, many] = await checkAnswers(tools, { name, cases: casesOf(GROWING) });
        few.run.checkRecursion(name);
        checkDeepens(few.run, few.calls, more.calls);
        checkDeepens(few.run, more.calls, many.calls);
      },
    },
  ],
});
