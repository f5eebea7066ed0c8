import { defineCheck, isEndless, type Run, type Tools } from "turtle-maze/check";
import { recursionGoal } from "../recursion-check.ts";

const USUAL_START = 5;
const OTHER_STARTS = [3, 1, 0, 12, 40];
const LAST_LINE = /^(lift[ -]?off|发射)\s*[!！.。]*$/i;

const from = (start: number) => ({ params: { start } });
const linesOf = (run: Run) => run.output.map((line) => line.trim()).filter(Boolean);

function explainEndless(run: Run): void {
  const numbers = linesOf(run).slice(0, 40).map(Number).filter(Number.isFinite);
  const [before, last] = numbers.slice(-2);
  if (numbers.length < 20) return;
  if (last === before) {
    run.fail({
      en: `It prints ${last} for ever: each call is given the same number, so none reaches the base case. Hand on a number that is smaller than this call's own \`n\`.`,
      zh: `它不停地打印 ${last}：每次调用拿到的都是同一个数，永远到不了终止条件。传下去的数，要比本次调用自己的 \`n\` 小。`,
    });
  }
  if (last > before) {
    run.fail({
      en: "The numbers grow, so the calls move away from the base case and never stop. Each call must come closer to 0.",
      zh: "数越来越大，调用离终止条件越来越远，永远停不下来。每次调用都要离 0 更近一点。",
    });
  }
  run.fail({
    en: "The numbers go on past 0 and never stop. The base case must catch them, and end the call with `return`.",
    zh: "数过了 0 还在往下数，停不下来。终止条件要拦住它，并且用 `return` 结束这次调用。",
  });
}

function checkLines(run: Run, start: number): void {
  const lines = linesOf(run);
  const wanted = Array.from({ length: start }, (_, i) => String(start - i));
  const numbers = lines.filter((line) => !LAST_LINE.test(line));
  if (start > 1 && String(numbers) === String(wanted.toReversed())) {
    run.fail({
      en: "The numbers come out from small to large. A line under the call waits until that call has ended, so print `n` before the call.",
      zh: "数是从小到大打印出来的。调用下面的代码，要等那次调用结束才执行，所以要先打印 `n`，再调用。",
    });
  }
  if (String(numbers) === String(wanted) && lines.length > start + 1) {
    run.fail({
      en: "`Lift off!` is printed more than once. A line outside the base case runs once in every call, even if it is under the call. Print it only in the base case.",
      zh: "`发射！` 打印了不止一次。终止条件外面的代码，就算写在调用下面，每次调用也都会执行一遍。只在终止条件里打印它。",
    });
  }

  const right = [...wanted, "Lift off!"];
  const at = right.findIndex((line, i) =>
    i < start ? lines[i] !== line : !LAST_LINE.test(lines[i] ?? ""),
  );
  const inCase = { en: `With \`start\` at ${start}`, zh: `\`start\` 是 ${start} 时` };
  if (at < 0) {
    if (lines.length === right.length) return;
    if (lines[start + 1] === run.spell("undefined")) {
      run.fail({
        en: `\`${lines[start + 1]}\` is printed at the end. \`countdown\` does its own printing and hands nothing back, so its call needs no \`print\` round it.`,
        zh: `最后多打印了 \`${lines[start + 1]}\`。\`countdown\` 自己会打印，不交回任何值，所以调用它时，外面不用再套 \`print\`。`,
      });
    }
    run.fail({
      en: `${inCase.en}, \`${lines[start + 1]}\` is printed after \`Lift off!\`, which should be the last line.`,
      zh: `${inCase.zh}，\`发射！\` 应该是最后一行，后面却又打印了 \`${lines[start + 1]}\`。`,
    });
  }
  if (lines.length === 0) {
    run.fail({
      en: `${inCase.en}, nothing is printed. Keep the \`print\` lines, and \`countdown(start)\` at the very end.`,
      zh: `${inCase.zh}，什么都没有打印。请保留那两行 \`print\`，还有最后的 \`countdown(start)\`。`,
    });
  }
  if (at === lines.length && at < start && !run.usesRecursion()) {
    run.fail({
      en: `The countdown stops after \`${lines[at - 1]}\`. A function does not go back to the top by itself. Add a call of \`countdown\` for the rest, lined up with \`print(n)\` and under it.`,
      zh: `倒数到 \`${lines[at - 1]}\` 就停了。函数不会自己回到开头。请在 \`print(n)\` 下面、和它对齐的地方再调用一次 \`countdown\`，去数剩下的。`,
    });
  }
  const [en, zh] = [right[at], wanted[at] ?? "发射！"];
  run.fail(
    at < lines.length
      ? {
          en: `Line ${at + 1} should be \`${en}\`, but it is \`${lines[at]}\`. ${inCase.en}, count down in ones, and end with \`Lift off!\``,
          zh: `第 ${at + 1} 行应该是 \`${zh}\`，现在却是 \`${lines[at]}\`。${inCase.zh}，要一个一个往下数，最后打印 \`发射！\``,
        }
      : {
          en: `${inCase.en}, it stops too soon: \`${en}\` should come next. Look at the base case.`,
          zh: `${inCase.zh}，停得太早了：接下来应该打印 \`${zh}\`。看看终止条件。`,
        },
  );
}

async function checkCount({ attempt }: Tools, start: number): Promise<void> {
  const run = await attempt(from(start));
  if (isEndless(run)) explainEndless(run);
  checkLines(run.checkFinished(), start);
}

export default defineCheck({
  manyRightDrawings: false,
  goals: [
    {
      title: { en: "It counts down from 5", zh: "能从 5 开始倒数" },
      test: (tools) => checkCount(tools, USUAL_START),
    },
    {
      title: { en: "It counts down from other numbers", zh: "从别的数开始也能倒数" },
      async test(tools) {
        for (const start of OTHER_STARTS) await checkCount(tools, start);
      },
    },
    recursionGoal({
      title: { en: "Recursion does the counting", zh: "倒数是靠递归完成的" },
      growing: [3, 12, 40].map(from),
      tooLong: from(12_000),
      loopWorks: {
        en: "That works, but a loop prints the numbers, and the recursion only stands beside it. Let each call print one number, and hand on the rest.",
        zh: "结果是对的，不过数是循环打印的，递归只是摆在旁边。让每次调用只打印一个数，剩下的交给下一次调用。",
      },
    }),
  ],
});
