// Advice on the slips that a stack's search and a queue's have in common.
import {
  formatCell,
  isSameCell,
  type Case,
  type Cell,
  type Run,
  type Text,
  type Tools,
} from "turtle-maze/check";

/** Tells a loop that ends after one round from one whose test of `seen` is the wrong way round. */
export async function explainOneRound(
  { attempt }: Tools,
  inputs: Case,
  list: Required<Text>,
): Promise<void> {
  const run = await attempt(inputs, [{ read: "seen" }]);
  const [seen] = run.optionalValues;
  const marks = Array.isArray(seen) ? seen.flat().filter((each) => each === true) : [];
  if (run.status !== "done" || run.visits.length !== 1 || marks.length < 2) return;
  run.fail(
    {
      en: `The search marks a neighbour, but never visits it: add each new (i, j) to the ${list.en}, and return \`false\` only after the \`while\` loop.<py> Is \`return False\` indented so far that it is inside the \`while\`?</py>`,
      zh: `搜索给邻居做了记号，却没有去访问它：每个新的 (i, j) 都要放进${list.zh}里，\`while\` 循环结束以后才能返回 \`false\`。<py>\`return False\` 是不是缩进太多，跑到 \`while\` 里面去了？</py>`,
    },
    { cells: run.visits },
  );
}

/** Fails a walk along parent links that never ends, and was last busy on `cells`. */
export function failEndlessWalk(run: Run, cells: Cell[]): never {
  const name = formatCell(cells[0]);
  return run.fail(
    cells.every((cell) => isSameCell(cell, cells[0]))
      ? {
          en: `The walk back keeps painting ${name}: each round must move on to the square's parent, and the parent of (i, j) is <ts>\`[r, c]\`</ts><py>\`(r, c)\`</py>, not itself.<py> Is the line that moves on indented inside the \`while\`?</py>`,
          zh: `往回走时一直在涂 ${name}：每一轮都要走到这个方格的父方格，而 (i, j) 的父方格是 <ts>\`[r, c]\`</ts><py>\`(r, c)\`</py>，不是它自己。<py>走到父方格的那一行，缩进在 \`while\` 里面吗？</py>`,
        }
      : {
          en: `The sketch goes in a circle through ${name}: mark a square and set its parent only once, inside the \`if\` that finds it new, and leave the entrance's parent \`null\`.`,
          zh: `程序在 ${name} 附近兜圈子：记号和父方格都只记一次，写在发现新方格的那个 \`if\` 里面；入口的父方格要保持为 \`null\`。`,
        },
    { cells },
  );
}
