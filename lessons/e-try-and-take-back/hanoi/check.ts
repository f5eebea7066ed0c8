import {
  checkDeepens,
  defineCheck,
  isEndless,
  type Run,
  type Text,
  type Tools,
} from "turtle-maze/check";

type Pegs = Record<string, number[]>;

/** What the starter's `move` prints, before it stops the sketch for a move against the rules. */
const MOVE = /^([ABC]) → ([ABC])$/;

const ASIDE = {
  en: "Before the biggest disc moves, the smaller tower must go from `start` to `spare`.",
  zh: "移动最大的圆盘之前，小塔要先从 `start` 搬到 `spare`。",
};
const ON_TOP = {
  en: "After the biggest disc has moved, the smaller tower must go from `spare` to `goal`.",
  zh: "最大的圆盘移动之后，小塔还要从 `spare` 搬到 `goal`。",
};
const JOBS = {
  en: "The pegs change jobs from call to call. Does each call get all three of `start`, `goal` and `spare`, in the right order, and no letters?",
  zh: "在不同的调用里，柱子的角色也不同。每次调用是不是都按正确的顺序传入了 `start`、`goal`、`spare` 这三个名字，而不是字母？",
};
const BASE_CASE = {
  en: "Does the base case stop too soon? A tower of one disc still needs a move.",
  zh: "终止条件是不是停得太早了？只有一个圆盘的塔也要移动一次。",
};

const play = ({ attempt }: Tools, discs: number): Promise<Run> =>
  attempt({ params: { discs } }, [{ read: "pegs" }]);

/** Replays the moves that the sketch made, and fails at the first one that breaks a rule. */
function checkTower(run: Run, discs: number): void {
  const pegs: Pegs = { A: Array.from({ length: discs }, (_, i) => discs - i), B: [], C: [] };
  const [shown] = run.optionalValues as (Partial<Pegs> | undefined)[];
  const hasArrived = shown?.C?.length === discs;
  const moves = run.output
    .filter((line) => MOVE.test(line))
    // No move is allowed twice running, so in a tower that arrived, that is the student's own print.
    .filter((line, i, lines) => !hasArrived || line !== lines[i - 1])
    .map((line) => MOVE.exec(line)!);
  if (hasArrived && moves.length === 0)
    run.fail({
      en: 'The discs reach C, but the check follows them by what `move` prints. Put back its first line: `print(start, "→", goal)`.',
      zh: '圆盘到了 C 上，不过检查要靠 `move` 打印的内容来核对每一步。请把它的第一行放回去：`print(start, "→", goal)`。',
    });

  function fail(fault: Text, advice: Text): never {
    return run.fail({
      en: `With ${discs === 1 ? "1 disc" : `${discs} discs`}, ${fault.en}. ${advice.en}`,
      zh: `有 ${discs} 个圆盘时，${fault.zh}。${advice.zh}`,
    });
  }

  function adviceAfter(count: number): Text {
    if (discs === 1)
      return count === 0
        ? BASE_CASE
        : {
            en: "One disc needs just one `move`, from `start` to `goal`. The smaller tower is moved by `hanoi`, with `n - 1` discs.",
            zh: "一个圆盘只需要一次 `move`，从 `start` 到 `goal`。小塔要交给 `hanoi` 去搬，它有 `n - 1` 个圆盘。",
          };
    if (discs > 2) return JOBS;
    return moves[0]?.[0] === "A → B" && moves[1]?.[0] !== "A → B" ? ON_TOP : ASIDE;
  }

  for (const [i, [move, start, goal]] of moves.entries()) {
    const disc = pegs[start].pop();
    const [en, zh] = [`move ${i + 1} (${move})`, `第 ${i + 1} 步（${move}）`];
    if (disc === undefined)
      fail(
        { en: `${en} starts from an empty peg`, zh: `${zh}要从一根空柱子上拿圆盘` },
        adviceAfter(i + 1),
      );
    if (pegs[goal].some((other) => other < disc))
      fail(
        { en: `${en} puts a disc on a smaller one`, zh: `${zh}把大圆盘放在了小圆盘上` },
        adviceAfter(i + 1),
      );
    pegs[goal].push(disc);
  }

  const last = run.output.at(-1) ?? "";
  if (run.status === "error" && last.includes(" → ") && !MOVE.test(last))
    fail(
      {
        en: `a move (${last}) names something that is not a peg`,
        zh: `有一步（${last}）用到的不是柱子`,
      },
      {
        en: "`hanoi` needs a number and three pegs, and `move` needs two pegs. Write `start`, `goal` and `spare` without quotes.",
        zh: "`hanoi` 需要一个数和三根柱子，`move` 需要两根柱子。`start`、`goal`、`spare` 不要加引号。",
      },
    );
  if (isEndless(run))
    fail(
      { en: "the calls never stop", zh: "调用一直停不下来" },
      {
        en: "Is there a base case, and does each call come closer to it, with `n - 1`?",
        zh: "有终止条件吗？每次调用有没有用 `n - 1` 向它靠近？",
      },
    );
  run.checkFinished();

  const behind = pegs.A.length > 0 ? "A" : "B";
  if (pegs.C.length < discs)
    fail(
      { en: `a disc is left on ${behind} at the end`, zh: `最后还有圆盘留在 ${behind} 上` },
      adviceAfter(moves.length),
    );
  if (!hasArrived)
    run.fail({
      en: "The printed moves are right, but the discs have not gone to C. Make each move with `move`, which also prints it.",
      zh: "打印出来的步骤是对的，可圆盘并没有搬到 C 上。每一步都请用 `move` 来走，它会顺便把这一步打印出来。",
    });
}

function towers(...sizes: number[]): (tools: Tools) => Promise<void> {
  return async (tools) => {
    for (const discs of sizes) checkTower(await play(tools, discs), discs);
  };
}

export default defineCheck({
  manyRightDrawings: false,
  goals: [
    {
      title: { en: "One or two discs reach C, by the rules", zh: "一两个圆盘能按规则搬到 C" },
      test: towers(1, 2),
    },
    { title: { en: "So do taller towers", zh: "更高的塔也可以" }, test: towers(3, 4, 7) },
    {
      title: { en: "Recursion moves the smaller tower", zh: "小塔是用递归搬的" },
      async test(tools) {
        const [low, tall] = [await play(tools, 3), await play(tools, 7)];
        checkDeepens(tall.checkRecursion(), low.calls, tall.calls);
      },
    },
  ],
});
