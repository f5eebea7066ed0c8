import {
  checkDeepens,
  defineCheck,
  formatCell,
  isEndless,
  isInside,
  type Cell,
  type Run,
  type Text,
  type Tools,
} from "turtle-maze/check";

/** 5×5 comes first because it needs no taking back, which tells a bad try from a bad retreat. */
const POSSIBLE = [5, 4, 6, 8, 1];
const IMPOSSIBLE = [2, 3];
/** On 5×5, a search of every placing makes over 300 calls, and one that stops short under 100. */
const WHOLE_SEARCH = 200;

/** For a sketch that prints the answer of `solve(0)` without keeping it in `found`. */
const PRINTED = new Map<string | undefined, boolean>([
  ["true", true],
  ["false", false],
]);

const TAKE_BACK = {
  en: "When `solve(row + 1)` says `false`, take that queen back, and let the loop try the next column.",
  zh: "`solve(row + 1)` 回答 `false` 时，要撤回这个皇后，让循环接着试下一列。",
};

interface Search {
  run: Run;
  found: unknown;
  queens: Cell[];
  /** Fails with a fault on this board, and what to do about it. */
  fail(fault: Text, advice: Text, cells?: Cell[]): never;
}

async function search(tools: Tools, n: number): Promise<Search> {
  const run = await tools.attempt(
    { params: { n } },
    ["found", "queens", "stamps"].map((read) => ({ read })),
  );
  if (isEndless(run))
    run.fail({
      en: "`solve` never stops calling itself. It needs a base case for when `row` reaches `n`, and each call must come closer to it, with `row + 1`.",
      zh: "`solve` 一直在调用自己，停不下来。`row` 到了 `n` 时要有终止条件，而且每次调用都要用 `row + 1` 向它靠近。",
    });
  const [kept, queens, stamps] = run.checkFinished().optionalValues;
  const found = kept ?? PRINTED.get(run.output.at(-1)?.toLowerCase());
  const isCell = (item: unknown): item is Cell =>
    Array.isArray(item) && item.length === 2 && item.every(Number.isInteger);
  if (!Array.isArray(queens) || !queens.every(isCell))
    return run.fail({
      en: "The check looks for each queen's row and column in `queens`. Keep that list, and give `put` both numbers: `put(row, col)`.",
      zh: "检查要从 `queens` 里读出每个皇后的行和列。请保留它，并把两个数都传给 `put`：`put(row, col)`。",
    });
  if (Array.isArray(stamps) && stamps.length !== queens.length)
    run.fail({
      en: "The picture does not show the queens that are in `queens`. Use `put` and `takeBack`, which change both.",
      zh: "图上的皇后和 `queens` 里的对不上。请用 `put` 和 `takeBack`，它们会同时改动两边。",
    });

  const fail: Search["fail"] = (fault, advice, cells = []) =>
    run.fail(
      {
        en: `On the ${n}×${n} board, ${fault.en}. ${advice.en}`,
        zh: `在 ${n}×${n} 的棋盘上，${fault.zh}。${advice.zh}`,
      },
      { cells },
    );
  if (found === undefined || found === null)
    fail(
      { en: "`solve(0)` leaves no answer in `found`", zh: "`solve(0)` 没有给 `found` 留下答案" },
      {
        en: "Every way through `solve` must return `true` or `false`, also when the loop runs out of columns.",
        zh: "`solve` 里的每一条路都要返回 `true` 或 `false`，循环把所有列都试完时也不例外。",
      },
    );
  return { run, found, queens, fail };
}

function checkPeace({ queens, fail }: Search, n: number): void {
  for (const [i, queen] of queens.entries()) {
    const [row, col] = queen;
    const at = formatCell(queen);
    if (!isInside({ rows: n, cols: n }, queen))
      fail(
        { en: `the queen at ${at} is off the edge`, zh: `${at} 的皇后在棋盘外面` },
        { en: "Rows and columns go from 0 to `n - 1`.", zh: "行号和列号都是从 0 到 `n - 1`。" },
      );
    const rival = queens
      .slice(0, i)
      .find(([r, c]) => r === row || c === col || Math.abs(r - row) === Math.abs(c - col));
    if (rival)
      fail(
        {
          en: `the queens at ${formatCell(rival)} and ${at} attack each other`,
          zh: `${formatCell(rival)} 和 ${at} 的皇后会互相攻击`,
        },
        {
          en: "Put a queen only where `isSafe(row, col)` says `true`.",
          zh: "只有 `isSafe(row, col)` 回答 `true` 的格子才能放皇后。",
        },
        [rival, queen],
      );
  }
}

async function whyGivenUp(tools: Tools, { run, queens }: Search, n: number): Promise<Text> {
  if (!run.usesRecursion())
    return {
      en: "Try each column of the row: if it is safe, put a queen there, and then ask `solve(row + 1)` to do the rest.",
      zh: "逐个试这一行的每一列：如果安全，就先放上皇后，再让 `solve(row + 1)` 去放剩下的。",
    };
  const end = await tools.attempt({ params: { n } }, [{ call: "solve", args: [n] }]);
  if (!end.optionalValues[0])
    return {
      en: "It needs a base case: when `row` reaches `n`, every row is filled, so return `true`.",
      zh: "它需要一个终止条件：`row` 到了 `n`，每一行就都放好了，这时要返回 `true`。",
    };
  if (queens.length === n || (queens.length === 0 && run.calls.count > WHOLE_SEARCH))
    return {
      en: "Is a `true` getting lost? Put `solve(row + 1)` in an `if`, and when it says `true`, return `true` at once.",
      zh: "是不是把 `true` 弄丢了？把 `solve(row + 1)` 放进 `if` 里，它回答 `true`，就马上返回 `true`。",
    };
  if (queens.length > 0) return TAKE_BACK;
  return {
    en: "Does it try every column from 0, and ask about `row + 1`? `return false` belongs after the loop, not inside it.",
    zh: "它有没有从第 0 列起试遍每一列？问的是 `row + 1` 吗？`return false` 要写在循环后面，不能写在循环里面。",
  };
}

function whyUnfilled({ run, queens }: Search, n: number): Text {
  if (queens.length === n - 1 && queens.every(([row]) => row < n - 1))
    return {
      en: "The base case comes too soon: row `n - 1` needs a queen too.",
      zh: "终止条件来得太早了：第 `n - 1` 行也要放一个皇后。",
    };
  if (queens.length > 0 && queens.every(([row], i) => row === i) && run.usesRecursion())
    return {
      en: `Return \`true\` only if the rest was filled too. ${TAKE_BACK.en}`,
      zh: `只有剩下的行也都放好了，才能返回 \`true\`。${TAKE_BACK.zh}`,
    };
  return {
    en: "Each row must keep one queen. Take one back only if this call has put her there, and `solve(row + 1)` has said `false`.",
    zh: "每一行都要留下一个皇后。只有这次调用刚放了皇后，而且 `solve(row + 1)` 回答了 `false`，才撤回她。",
  };
}

export default defineCheck({
  manyRightDrawings: true,
  goals: [
    {
      title: { en: "Every row gets a queen, and all are safe", zh: "每行都有一个皇后，而且都安全" },
      async test(tools) {
        for (const n of POSSIBLE) {
          const result = await search(tools, n);
          const { found, queens, fail } = result;
          checkPeace(result, n);
          if (!found)
            fail(
              {
                en: "`solve(0)` says `false`, but there is a way",
                zh: "`solve(0)` 回答了 `false`，可其实是有办法的",
              },
              await whyGivenUp(tools, result, n),
            );
          if (queens.length < n)
            fail(
              {
                en: `\`solve(0)\` says \`true\` with ${queens.length} of the ${n} queens placed`,
                zh: `${n} 个皇后只放了 ${queens.length} 个，\`solve(0)\` 就回答了 \`true\``,
              },
              whyUnfilled(result, n),
            );
        }
      },
    },
    {
      title: {
        en: "With no way, it says `false` and leaves the board empty",
        zh: "没有办法时，回答 `false`，棋盘上不留皇后",
      },
      async test(tools) {
        for (const n of IMPOSSIBLE) {
          const { found, queens, fail } = await search(tools, n);
          if (found)
            fail(
              {
                en: "`solve(0)` says `true`, but there is no way",
                zh: "`solve(0)` 回答了 `true`，可其实没有办法",
              },
              {
                en: "When every column has failed, return `false`.",
                zh: "每一列都不行时，要返回 `false`。",
              },
            );
          if (queens.length > 0)
            fail(
              { en: "there is no way, but a queen is left", zh: "没有办法放好，却还留着皇后" },
              TAKE_BACK,
              queens,
            );
        }
      },
    },
    {
      title: { en: "Recursion fills the rows below", zh: "下面的各行是用递归放的" },
      async test(tools) {
        const [{ run: small }, { run: large }] = [await search(tools, 4), await search(tools, 8)];
        checkDeepens(large.checkRecursion(), small.calls, large.calls);
      },
    },
  ],
});
