import {
  checkAnswers,
  checkDeepens,
  defineCheck,
  isEndless,
  type Answer,
  type Examples,
  type Run,
  type Text,
  type Tools,
} from "turtle-maze/check";

const name = "factorial";
/** The sketch need not read this. If it does, its own call is too small to hide the fault. */
const withNumber = (number: number) => ({ params: { number } });

const factorial = (n: number): number => (n === 0 ? 1 : n * factorial(n - 1));
const casesOf = (numbers: number[]): Examples["cases"] => numbers.map((n) => [[n], factorial(n)]);

const BELOW_BASE: Text = {
  en: "`factorial(0)` never stops: it starts below your base case, and each call moves further away. Make 0 a base case.",
  zh: "`factorial(0)` 停不下来：它一开始就比你的终止条件小，越调用离得越远。要让 0 也算终止条件。",
};
const NO_BASE: Text = {
  en: "The calls never stop. Start with a base case that returns the answer for 0, and hand on `n - 1` so that the calls reach it.",
  zh: "调用停不下来。先写终止条件，直接返回 0 的阶乘；再把 `n - 1` 传下去，调用才走得到它。",
};
const NEVER_CLOSER: Text = {
  en: "There is a base case, but the calls never reach it. Each call must hand on a number that is one smaller than its own `n`.",
  zh: "终止条件是有的，可是调用永远走不到那里。每次传下去的数，要比本次调用自己的 `n` 小 1。",
};

function explainZero({ value, outcome }: Answer, ofOne: unknown): Text | undefined {
  if (outcome !== "wrong") return undefined;
  if (value === undefined) {
    return {
      en: "`factorial(0)` returns nothing. The base case must return a number, 1, for the waiting call to multiply. Printing is not returning.",
      zh: "`factorial(0)` 什么也没返回。终止条件要返回一个数，也就是 1，等着的调用才能拿它去乘。打印不等于返回。",
    };
  }
  if (value === 0 && ofOne === 0) {
    return {
      en: "The base case returns 0, and anything times 0 is 0, so every answer is 0. `factorial(0)` should return 1.",
      zh: "终止条件返回了 0，而任何数乘 0 都得 0，所以答案全成了 0。`factorial(0)` 应该返回 1。",
    };
  }
  return {
    en: `The factorial of 0 is 1, but \`factorial(0)\` returns \`${value}\`. Write a base case that returns 1 when \`n\` is 0.`,
    zh: `0 的阶乘是 1，\`factorial(0)\` 却返回了 \`${value}\`。写一个终止条件：\`n\` 是 0 时返回 1。`,
  };
}

function explain(fault: Answer, all: Answer[]): Text | undefined {
  const { call, expected, value, outcome, calls, run } = fault;
  if (outcome === "endless") return NEVER_CLOSER;
  if (outcome !== "wrong") return undefined;
  const recursed = calls.recursive.length > 0;
  if (value === undefined && recursed) {
    return {
      en: `\`${call}\` returns nothing. The base case's \`return\` goes back only one call, so every other call needs a \`return\` of its own. Printing is not returning.`,
      zh: `\`${call}\` 什么也没返回。终止条件的 \`return\` 只往回传一层，所以别的调用也都要有自己的 \`return\`。打印不等于返回。`,
    };
  }
  if (value === undefined && run.language === "python") {
    return {
      en: `\`${call}\` returns nothing. It needs a \`return\` for when \`n\` is not 0. Is that line missing, or indented so far that it is inside the base case?`,
      zh: `\`${call}\` 什么也没返回。\`n\` 不是 0 时也要有 \`return\`。是漏了这一行，还是缩进太深，写到终止条件里面去了？`,
    };
  }

  const gives = (rule: (n: number) => number) =>
    all.every((answer) => answer.value === rule(answer.args[0] as number));
  const withAdvice = (en: string, zh: string): Text => ({
    en: `\`${call}\` should return ${expected}, but returns ${value}. ${en}`,
    zh: `\`${call}\` 应该返回 ${expected}，现在却返回 ${value}。${zh}`,
  });
  if (recursed && gives((n) => n)) {
    return withAdvice(
      "The smaller call is made, but its answer is never used. Multiply `n` by it, and return that.",
      "更小的调用做了，它的答案却没有用上。用 `n` 乘以它，再把结果返回。",
    );
  }
  if (recursed && gives(() => 1)) {
    return withAdvice(
      "The base case's 1 comes back unchanged. Each call must multiply it by its own `n`.",
      "终止条件的 1 原样传了回来。每次调用都要把它乘上自己的 `n`。",
    );
  }
  // The check sets `number` to 0.
  if (recursed && gives(() => 0)) {
    return withAdvice(
      "Each call has its own `n`: multiply by that, not by `number` or by `n - 1`.",
      "每次调用都有自己的 `n`：要乘的是它，不是 `number`，也不是 `n - 1`。",
    );
  }
  if (gives((n) => (n * (n + 1)) / 2 + 1) || gives((n) => (n * (n + 1)) / 2)) {
    return withAdvice(
      "It adds the numbers, as `blocks` does. A factorial multiplies them.",
      "它像 `blocks` 那样把数加了起来，而阶乘是要乘起来。",
    );
  }
  if (gives((n) => n) || gives((n) => n * (n - 1))) {
    return withAdvice(
      "Multiply `n` by the factorial of `n - 1`: a call of `factorial` can work that out.",
      "要用 `n` 乘以 `n - 1` 的阶乘：调用 `factorial` 就能算出来。",
    );
  }
  return undefined;
}

async function checkZero(tools: Tools): Promise<void> {
  const inputs = withNumber(0);
  const own = await tools.attempt(inputs);
  if (isEndless(own))
    own.fail(isEndless(await tools.attempt(withNumber(1))) ? NO_BASE : BELOW_BASE);
  // What it makes of 1 tells the faults of 0 apart.
  const [ofOne] = (await tools.attempt(inputs, [{ call: name, args: [1] }])).optionalValues;
  await checkAnswers(tools, { name, inputs, cases: casesOf([0]) }, (fault) => {
    if (fault.outcome === "endless") return ofOne === undefined ? NO_BASE : BELOW_BASE;
    return explainZero(fault, ofOne);
  });
}

/**
 * A loop in every call, beside a smaller call, goes as deep as the real thing. But its work grows
 * with the square of n, and meets the limit on steps where one product for each call is far from it.
 */
async function checkNoLoopInEachCall(tools: Tools, shown: Run): Promise<void> {
  // Printing in each call meets a limit too, and is no fault. Many small calls show it up, and a memo.
  const small = Array.from({ length: 120 }, () => ({ call: name, args: [100] }));
  const { probeCalls } = await tools.attempt(withNumber(0), small);
  if (probeCalls.some(({ count }) => count !== probeCalls[0].count || count < 50)) return;

  const n = shown.language === "python" ? 4000 : 13_000;
  let isSlow = false;
  // Only how it ends matters: the number is too large to compare, and a cache may overflow.
  await checkAnswers(tools, { name, inputs: withNumber(0), cases: [[[n], NaN]] }, (fault) => {
    isSlow = fault.outcome === "slow";
    return undefined;
  }).catch(() => {});
  if (!isSlow) return;
  shown.fail({
    en: "That works, but a loop works the answer out again in every call. Trust the smaller call: take its answer, and multiply just once.",
    zh: "结果是对的，不过每次调用都用循环把答案重新算了一遍。相信更小的调用：拿它的答案，只乘一次就够了。",
  });
}

export default defineCheck({
  manyRightDrawings: false,
  goals: [
    {
      title: { en: "It knows the factorial of 0", zh: "能给出 0 的阶乘" },
      test: checkZero,
    },
    {
      title: { en: "It works for larger numbers", zh: "更大的数也能算对" },
      async test(tools) {
        const inputs = withNumber(0);
        await checkAnswers(tools, { name, inputs, cases: casesOf([1, 2, 3, 4, 5]) }, explain);
        const larger = [6, 7, 10, 13, 18, 4];
        await checkAnswers(tools, { name, inputs, cases: casesOf(larger) }, explain);
        // And as it is on the student's screen.
        await checkAnswers(tools, { name, cases: casesOf([4]) }, explain);
      },
    },
    {
      title: { en: "Recursion does the multiplying", zh: "阶乘是靠递归算出来的" },
      async test(tools) {
        const inputs = withNumber(0);
        // Each in a run of its own, and beyond any answers that the sketch may have remembered.
        const own = await tools.attempt(inputs);
        const known = Math.min(own.calls.count, 100);
        const runs = [];
        for (const n of [3, 12, 48])
          runs.push(await tools.attempt(inputs, [{ call: name, args: [known + n] }]));
        const [few, more, many] = runs.map((run) => run.probeCalls[0]);
        const shown = runs[1].checkRecursion(name);
        checkDeepens(shown, few, more);
        checkDeepens(shown, more, many);
        await checkNoLoopInEachCall(tools, shown);
      },
    },
  ],
});
