import { defineCheck, type Answer, type Text } from "turtle-maze/check";
import { memoGoals } from "../memo-check.ts";

function fib(n: number): number {
  let [now, next] = [0, 1];
  for (let i = 0; i < n; i++) [now, next] = [next, now + next];
  return now;
}

function explain(
  { call, args, expected, value, outcome }: Answer,
  all: Answer[],
): Text | undefined {
  if (outcome !== "wrong") return undefined;
  const n = args[0] as number;
  const wasRight = all.find((other) => other.args[0] === n)?.outcome === "right";
  if (wasRight)
    return {
      en: `\`${call}\` is right the first time, but not when it is asked again. Is it the answer that you write in \`memo[n]\`? And when you find it there, do you \`return\` it?`,
      zh: `\`${call}\` 第一次是对的，再问一次就不对了。你记进 \`memo[n]\` 的是答案吗？查到之后，有没有用 \`return\` 返回它？`,
    };
  if (n < 2 && value !== undefined)
    return {
      en: `\`${call}\` should return \`${expected}\`. The base case gives 0 for 0, and 1 for 1, so it returns \`n\` itself.`,
      zh: `\`${call}\` 应该返回 \`${expected}\`。终止条件要对 0 给出 0，对 1 给出 1，所以返回的就是 \`n\` 本身。`,
    };
  if (n >= 2 && typeof value === "number")
    return {
      en: `\`${call}\` should return \`${expected}\`, but yours returns \`${value}\`. Each number is the sum of the two just before it: \`fib(n - 1) + fib(n - 2)\`.`,
      zh: `\`${call}\` 应该返回 \`${expected}\`，你的却返回了 \`${value}\`。每个数都是紧挨在它前面的两个数的和：\`fib(n - 1) + fib(n - 2)\`。`,
    };
  if (n >= 2 && value === undefined)
    return {
      en: `\`${call}\` should return \`${expected}\`, but yours returns nothing. Writing an answer in the memo does not hand it back: \`return\` it too.`,
      zh: `\`${call}\` 应该返回 \`${expected}\`，你的却什么也没返回。把答案记进备忘录不等于把它交回去，还得 \`return\`。`,
    };
  return undefined;
}

export default defineCheck({
  manyRightDrawings: false,
  goals: memoGoals({
    name: "fib",
    answerTo: fib,
    params: { n: 1 },
    // Each is asked twice, and the second answer comes from the memo.
    small: [0, 1, 2, 3, 4, 5, 6, 7, 10].flatMap((n) => [[n], [n]]),
    middling: [20],
    mostCalls: 1500,
    large: [[33], [50], [70]],
    fewestCalls: 7,
    titles: {
      small: { en: "Small Fibonacci numbers are right", zh: "较小的斐波那契数算得对" },
      large: { en: "It reaches `fib(70)`", zh: "能算到 `fib(70)`" },
    },
    notRecursive: {
      en: "That works, but this exercise practises recursion, so a loop or a formula should not do the work. Have `fib` call itself for the two numbers before, and let the memo make it fast.",
      zh: "结果是对的，不过这道题练的是递归，不该让循环或公式来干活。让 `fib` 调用自己去求前两个数，再靠备忘录让它快起来。",
    },
    explain,
  }),
});
