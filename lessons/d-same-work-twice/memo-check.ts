// The goals that both exercises share: right answers, no work done twice, and recursion.
import {
  checkAnswers,
  isEndless,
  type Answer,
  type Case,
  type Goal,
  type Run,
  type Text,
  type Tools,
} from "turtle-maze/check";

export interface MemoExercise {
  name: string;
  answerTo(...args: number[]): number;
  /** Keeps the sketch's own run too small to fill a memo, or to be slow without one. */
  inputs: Case;
  small: number[][];
  /** Quick even without a memo, but then it takes far more than `mostCalls`. */
  middling: number[];
  mostCalls: number;
  /** The last is the largest. A recursion that does its work takes at least `fewestCalls`. */
  large: number[][];
  fewestCalls: number;
  titles: { small: Text; large: Text };
  /** What to tell a student who used a loop or a formula. */
  notRecursive: Text;
  explain(fault: Answer, all: Answer[]): Text | undefined;
}

const USE_A_MEMO = {
  en: "Look each answer up before you work it out, and write it down before you return it. All the calls must share one memo, made outside the function.",
  zh: "算之前先查备忘录，返回之前先把答案记进去。所有调用要共用一份备忘录，所以要在函数外面创建它。",
};

function tooSlow(what: Text): Text {
  return {
    en: `${what.en} does the same work so many times that it had to be stopped. ${USE_A_MEMO.en}`,
    zh: `${what.zh}把同样的活儿干了太多遍，只好让它停下。${USE_A_MEMO.zh}`,
  };
}

export function memoGoals(exercise: MemoExercise): Goal[] {
  const { name, inputs, titles } = exercise;

  async function ask(tools: Tools, questions: number[][]): Promise<Answer[]> {
    const run = await tools.attempt(
      inputs,
      questions.map((args) => ({ call: name, args })),
    );
    if (run.status === "limit" && !isEndless(run) && branchesWithoutEnd(run))
      run.fail(tooSlow({ en: "The sketch", zh: "程序" }));

    const cases = questions.map((args): [number[], number] => [args, exercise.answerTo(...args)]);
    return checkAnswers(tools, { name, cases, inputs }, (fault, all) =>
      fault.outcome === "slow" && fault.calls.count > exercise.mostCalls
        ? tooSlow({ en: `\`${fault.call}\``, zh: `\`${fault.call}\` ` })
        : exercise.explain(fault, all),
    );
  }

  function branchesWithoutEnd(run: Run): boolean {
    return run.usesRecursion(name) && run.calls.count > exercise.mostCalls;
  }

  return [
    { title: titles.small, test: async (tools) => void (await ask(tools, exercise.small)) },
    {
      title: { en: "The same work is not done twice", zh: "同样的活儿不干两遍" },
      async test(tools) {
        const [{ call, calls, run }] = await ask(tools, [exercise.middling]);
        if (calls.count > exercise.mostCalls)
          run.fail({
            en: `The answer is right, but \`${call}\` takes ${calls.count.toLocaleString("en")} calls, because it does the same work again and again. ${USE_A_MEMO.en}`,
            zh: `答案是对的，不过 \`${call}\` 用了 ${calls.count} 次调用，因为同样的活儿干了一遍又一遍。${USE_A_MEMO.zh}`,
          });
      },
    },
    { title: titles.large, test: async (tools) => void (await ask(tools, exercise.large)) },
    {
      title: { en: "The answer comes from recursion", zh: "答案是用递归算出来的" },
      async test(tools) {
        const [{ calls, run }] = await ask(tools, exercise.large.slice(-1));
        // A function without a name, as one that is handed to a memo's wrapper, is never counted.
        if ([calls, run.calls].some(({ recursive }) => recursive.includes(""))) return;
        if (calls.count === 0 && !run.usesRecursion()) {
          // Python's `cache`, filled from small to large, never lets one call begin inside another.
          const args = exercise.large.at(-1)!.map((side) => side + 2);
          const beyond = await tools.attempt(inputs, [{ call: name, args }]);
          if (beyond.usesRecursion(name)) return;
        }
        // The sketch's own run may have filled the memo, so its calls count too.
        const recurses = calls.count === 0 ? run.usesRecursion() : run.usesRecursion(name);
        if (!recurses || run.calls.count + calls.count < exercise.fewestCalls)
          run.fail(exercise.notRecursive);
      },
    },
  ];
}
