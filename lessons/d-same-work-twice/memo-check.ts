// The goals that both exercises share: right answers, no work done twice, and recursion.
import {
  checkAnswers,
  isEndless,
  type Answer,
  type Case,
  type Goal,
  type Text,
  type Tools,
} from "turtle-maze/check";

export interface MemoExercise {
  name: string;
  answerTo(...args: number[]): number;
  /** Keeps the sketch's own run too small to fill a memo, or to be slow without one. */
  params: Case["params"];
  small: number[][];
  /** Quick even without a memo, but then it takes far more than `mostCalls`. */
  middling: number[];
  mostCalls: number;
  /** The last is the largest. */
  large: number[][];
  /** What the largest takes at least, unless its answer is remembered for the next time. */
  fewestCalls: number;
  titles: { small: Text; large: Text };
  /** What to tell a student who used a loop or a formula. */
  notRecursive: Text;
  explain(fault: Answer, all: Answer[]): Text | undefined;
}

/** For a sketch that asks for its numbers with `input()`. */
const TYPED = ["2", "2"];

const USE_A_MEMO = {
  en: "Look each answer up before you work it out, and write it down before you return it. All the calls must share one memo, made outside the function.",
  zh: "算之前先查备忘录，返回之前先把答案记进去。所有调用要共用一份备忘录，所以要在函数外面创建它。",
};

const recurses = ({ recursive }: Answer["calls"]): boolean => recursive.length > 0;

function tooSlow(what: Text): Text {
  return {
    en: `${what.en} does the same work so many times that it had to be stopped. ${USE_A_MEMO.en}`,
    zh: `${what.zh}把同样的活儿干了太多遍，只好让它停下。${USE_A_MEMO.zh}`,
  };
}

export function memoGoals(exercise: MemoExercise): Goal[] {
  const { name, titles, mostCalls, fewestCalls } = exercise;
  const largest = exercise.large.at(-1)!;
  const probesFor = (questions: number[][]) => questions.map((args) => ({ call: name, args }));

  /** Lines round the function may need the sketch's own numbers, as one that prints `memo[n]` does. */
  async function inputsFor({ attempt }: Tools): Promise<Case> {
    const inputs = { params: exercise.params, answers: TYPED };
    const { status } = await attempt(inputs, probesFor(exercise.small));
    return status === "error" ? { answers: TYPED } : inputs;
  }

  async function ask(tools: Tools, questions: number[][], given?: Case): Promise<Answer[]> {
    const inputs = given ?? (await inputsFor(tools));
    const run = await tools.attempt(inputs, probesFor(questions));
    const wasStopped = run.status === "limit" && !isEndless(run);
    if (wasStopped && run.usesRecursion(name) && run.calls.count > mostCalls)
      run.fail(tooSlow({ en: "The sketch", zh: "程序" }));

    const cases = questions.map((args): [number[], number] => [args, exercise.answerTo(...args)]);
    return checkAnswers(tools, { name, cases, inputs }, (fault, all) =>
      fault.outcome === "slow" && fault.calls.count > mostCalls
        ? tooSlow({ en: `\`${fault.call}\``, zh: `\`${fault.call}\` ` })
        : exercise.explain(fault, all),
    );
  }

  async function checkRecursion(tools: Tools): Promise<void> {
    const [{ calls, run }, again] = await ask(tools, [largest, largest]);
    // A function without a name, as one that is handed to a memo's wrapper, is never counted.
    if (calls.recursive.includes("")) return;

    if (recurses(calls)) {
      // A token recursion beside a loop is as long for any question, or short and never remembered.
      const [middling] = await ask(tools, [exercise.middling]);
      const isEnough = run.calls.count + calls.count >= fewestCalls || !recurses(again.calls);
      if (isEnough && calls.count > middling.calls.count) return;
    } else {
      // The sketch's own run may have filled the memo. If so, a question beyond it still recurses.
      if (run.usesRecursion(name) && run.calls.count >= fewestCalls) return;
      const beyond = await tools.attempt(run.inputs, probesFor([largest.map((n) => n + 2)]));
      if (recurses(beyond.probeCalls[0])) return;
    }
    run.fail(exercise.notRecursive);
  }

  return [
    { title: titles.small, test: async (tools) => void (await ask(tools, exercise.small)) },
    {
      title: { en: "The same work is not done twice", zh: "同样的活儿不干两遍" },
      async test(tools) {
        const [{ call, calls, run }] = await ask(tools, [exercise.middling]);
        if (calls.count > mostCalls)
          run.fail({
            en: `The answer is right, but \`${call}\` takes ${calls.count.toLocaleString("en")} calls, because it does the same work again and again. ${USE_A_MEMO.en}`,
            zh: `答案是对的，不过 \`${call}\` 用了 ${calls.count} 次调用，因为同样的活儿干了一遍又一遍。${USE_A_MEMO.zh}`,
          });
      },
    },
    {
      title: titles.large,
      async test(tools) {
        await ask(tools, exercise.large);
        // And with the numbers that are on the student's screen.
        await ask(tools, exercise.small, { answers: TYPED });
      },
    },
    {
      title: { en: "The answer comes from recursion", zh: "答案是用递归算出来的" },
      test: checkRecursion,
    },
  ];
}
