import { defineCheck, type Answer, type Text } from "turtle-maze/check";
import { memoGoals } from "../memo-check.ts";

function countPaths(rows: number, cols: number): number {
  const row = Array(cols).fill(1);
  for (let r = 1; r < rows; r++) for (let c = 1; c < cols; c++) row[c] += row[c - 1];
  return row[cols - 1];
}

/** Every board up to that size, each after the two that it is made from. */
function boardsUpTo(side: number): number[][] {
  const sides = Array.from({ length: side }, (_, i) => i + 1);
  return sides.flatMap((rows) => sides.map((cols) => [rows, cols]));
}

function explain(fault: Answer, all: Answer[]): Text | undefined {
  const { call, calls, expected, value, outcome } = fault;
  const [rows, cols] = fault.args as number[];
  const isLine = rows === 1 || cols === 1;
  if (outcome === "endless" && isLine)
    return {
      en: `\`${call}\` never stops calling itself. A board with one row is a base case, and so is a board with one column: either is enough.`,
      zh: `\`${call}\` 一直在调用自己，停不下来。只有一行的棋盘是终止条件，只有一列的也是，满足其中一个就够了。`,
    };
  if (outcome !== "wrong" || typeof value !== "number") return undefined;

  const en = `\`${call}\` should return \`${expected}\`, but yours returns \`${value}\`.`;
  const zh = `\`${call}\` 应该返回 \`${expected}\`，你的却返回了 \`${value}\`。`;
  if (isLine)
    return {
      en: `${en} With only one row, or only one column, there is no choice to make, so there is exactly one path.`,
      zh: `${zh}只有一行或只有一列时没得选，所以正好有一条路径。`,
    };
  if (value === 1 && calls.count === 1)
    return {
      en: `${en} It makes no calls. Only a board with one row or one column is a base case, so compare each with 1: \`rows === 1 || cols === 1\`.`,
      zh: `${zh}它没有发起任何调用。只有一行或只有一列的棋盘才是终止条件，所以两个数要分别和 1 比较：\`rows === 1 || cols === 1\`。`,
    };
  const twin = all.slice(0, all.indexOf(fault)).find((other) => value > 1 && other.value === value);
  if (twin)
    return {
      en: `${en} That is the answer to \`${twin.call}\`. If you have a memo, do these two boards get the same key? It must keep \`rows\` and \`cols\` apart.`,
      zh: `${zh}这是 \`${twin.call}\` 的答案。如果你用了备忘录，这两个棋盘的键是不是一样的？键里的 \`rows\` 和 \`cols\` 必须分得清。`,
    };
  if (rows > 5 || cols > 5)
    return {
      en: `${en} Small boards are right, so look at the memo. Can two boards get the same key, as 1×12 and 11×2 do if their digits are joined?`,
      zh: `${zh}小棋盘都算对了，所以查查备忘录。会不会有两个棋盘的键是一样的？比如把数字直接连起来，1×12 和 11×2 就分不清了。`,
    };
  return {
    en: `${en} A step down leaves a ${rows - 1}×${cols} board, and a step right leaves a ${rows}×${cols - 1} one. Add the paths of the two.`,
    zh: `${zh}向下走一步，剩下 ${rows - 1}×${cols} 的棋盘；向右走一步，剩下 ${rows}×${cols - 1} 的棋盘。把两者的路径数加起来。`,
  };
}

export default defineCheck({
  manyRightDrawings: false,
  goals: memoGoals({
    name: "countPaths",
    answerTo: countPaths,
    params: { rows: 1, cols: 1 },
    small: boardsUpTo(5),
    middling: [10, 10],
    mostCalls: 10_000,
    large: [
      [1, 20],
      [20, 1],
      [12, 17],
      [19, 6],
      [20, 20],
    ],
    // A memo fills with about 200 boards or more. A formula of recursive factorials takes 80 calls.
    fewestCalls: 100,
    titles: {
      small: { en: "Small boards are counted right", zh: "小棋盘数得对" },
      large: { en: "It reaches 20×20", zh: "能算到 20×20" },
    },
    notRecursive: {
      en: "That works, but this exercise practises recursion, so a loop or a formula should not do the work. Have `countPaths` call itself for two smaller boards, and let a memo make it fast.",
      zh: "结果是对的，不过这道题练的是递归，不该让循环或公式来干活。让 `countPaths` 调用自己去数两个更小的棋盘，再靠备忘录让它快起来。",
    },
    explain,
  }),
});
