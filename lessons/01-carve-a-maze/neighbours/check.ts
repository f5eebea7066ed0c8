import {
  allCells,
  defineCheck,
  describeValue,
  formatCell,
  isInside,
  isSameCell,
  neighboursOf,
  type Cell,
  type Goal,
  type Size,
  type Text,
  type Tools,
} from "turtle-maze/check";

const BOARDS: Size[] = [
  { rows: 3, cols: 5 },
  { rows: 5, cols: 3 },
  { rows: 1, cols: 1 },
  { rows: 5, cols: 7 },
];

const EXAMPLE = "<ts>`[[1, 0], [0, 1]]`</ts><py>`[(1, 0), (0, 1)]`</py>";
const PAIR = "<ts>`[r, c]`</ts><py>`(r, c)`</py>";

/** What `neighbours` returned for one cell of one board. */
interface Answer {
  board: Size;
  cell: Cell;
  value: unknown;
}

/** Ends a sentence that begins by naming the board and the call. */
interface Fault extends Text {
  cells?: Cell[];
}

async function answersOn(board: Size, { run }: Tools): Promise<Answer[]> {
  const cells = allCells(board);
  const probes = cells.map((args) => ({ call: "neighbours", args }));
  const { values } = await run({ params: { ...board } }, probes);
  return cells.map((cell, n) => {
    const value = values[n];
    return { board, cell, value: value instanceof Set ? [...value] : value };
  });
}

/** Reports on a run with the marker on the cell, so that loading the case shows the fault. */
async function report({ board, cell }: Answer, fault: Fault, { attempt }: Tools): Promise<never> {
  const shown = await attempt({ params: { ...board, cell } });
  const [shape, call] = [`${board.rows}×${board.cols}`, `\`neighbours${formatCell(cell)}\``];
  return shown.fail(
    {
      en: `On a ${shape} board, ${call} ${fault.en}`,
      zh: `在 ${shape} 的棋盘上，${call} ${fault.zh}`,
    },
    { cells: [cell, ...(fault.cells ?? []).filter((each) => isInside(board, each))] },
  );
}

function goal(title: Text, findFault: (answer: Answer, all: Answer[]) => Fault | undefined): Goal {
  return {
    title,
    async test(tools) {
      for (const board of BOARDS) {
        const answers = await answersOn(board, tools);
        for (const answer of answers) {
          const fault = findFault(answer, answers);
          if (fault) await report(answer, fault, tools);
        }
      }
    },
  };
}

/** Safe to use once the first goal is met. */
const listed = ({ value }: Answer): Cell[] => value as Cell[];
const has = (cells: Cell[], cell: Cell): boolean => cells.some((each) => isSameCell(each, cell));
const isSameSet = (a: Cell[], b: Cell[]): boolean =>
  a.length === b.length && b.every((cell) => has(a, cell));

function findBadShape({ value }: Answer): Fault | undefined {
  const isCell = (item: unknown): boolean =>
    Array.isArray(item) && item.length === 2 && item.every(Number.isInteger);
  if (Array.isArray(value) && Array.from(value).every(isCell)) return undefined;
  return {
    en: `returns \`${describeValue(value)}\`, but should return a list of cells, such as ${EXAMPLE}.`,
    zh: `返回的是 \`${describeValue(value)}\`，可它应该返回一个由格子组成的<ts>数组</ts><py>列表</py>，比如 ${EXAMPLE}。`,
  };
}

/** One list for all calls only ever grows, and soon holds more cells than the board has. */
function findLeftovers(answer: Answer, all: Answer[]): Fault | undefined {
  const lengths = all.map((each) => listed(each).length);
  const isGrowing = lengths.every((length, n) => n === 0 || length >= lengths[n - 1]);
  const { length } = listed(answer);
  if (!isGrowing || lengths.at(-1)! <= Math.max(all.length, 4)) return undefined;
  if (isSameSet(listed(answer), neighboursOf(answer.board, answer.cell))) return undefined;
  return {
    en: `returns ${length} cells, because it keeps those of earlier calls: make a new empty list on the first line inside the function.`,
    zh: `返回了 ${length} 个格子，因为以前的调用找到的格子还留着：请在函数里面的第一行新建一个空<ts>数组</ts><py>列表</py>。`,
  };
}

function findStranger(answer: Answer, all: Answer[]): Fault | undefined {
  const touches = ([r, c]: Cell, [i, j]: Cell): boolean => Math.abs(i - r) + Math.abs(j - c) === 1;
  const cells = listed(answer);
  const stranger = cells.find((cell) => !touches(answer.cell, cell));
  if (stranger) {
    const name = formatCell(stranger);
    const isBackwards = all.every((each) =>
      listed(each).every(([j, i]) => touches(each.cell, [i, j])),
    );
    return isBackwards
      ? {
          en: `lists ${name}, which is written backwards: a cell is ${PAIR}, row first.`,
          zh: `列出的 ${name} 写反了：格子要写成 ${PAIR}，行在前面。`,
          cells: [stranger],
        }
      : {
          en: `lists ${name}, which does not share a side with it: change either the row or the column, by 1.`,
          zh: `列出了 ${name}，可这两个格子没有公共边：行和列只能改一个，而且只差 1。`,
          cells: [stranger],
        };
  }
  const repeat = cells.find((cell, n) => has(cells.slice(0, n), cell));
  return (
    repeat && {
      en: `lists ${formatCell(repeat)} twice: check the plus and minus signs of the four directions.`,
      zh: `把 ${formatCell(repeat)} 列了两次：请检查四个方向的加号和减号。`,
      cells: [repeat],
    }
  );
}

function findSwap(answer: Answer, all: Answer[]): Fault | undefined {
  const { board, cell } = answer;
  const turned = { rows: board.cols, cols: board.rows };
  const isSwapped = all
    .filter((each) => isInside(turned, each.cell))
    .every((each) => isSameSet(listed(each), neighboursOf(turned, each.cell)));
  // A size typed in as numbers also looks turned, but only on the second board.
  if (board !== BOARDS[0] || !isSwapped || isSameSet(listed(answer), neighboursOf(board, cell)))
    return undefined;
  return {
    en: `acts as if the board were ${turned.rows}×${turned.cols}. Rows and columns are swapped: compare the row with \`rows\`, and the column with \`cols\`.`,
    zh: `把棋盘当成了 ${turned.rows}×${turned.cols}。行和列弄反了：行号要和 \`rows\` 比，列号要和 \`cols\` 比。`,
  };
}

/** A corner has two cells to drop, so it alone suffers if dropping one skips the next test. */
function findSkipped(answer: Answer, all: Answer[]): Fault | undefined {
  const { board } = answer;
  const outsiderOf = (each: Answer) => listed(each).find((cell) => !isInside(board, cell));
  const outsider = outsiderOf(answer);
  const edges = all.filter(({ cell }) => neighboursOf(board, cell).length === 3);
  if (!outsider || edges.length === 0 || edges.some(outsiderOf)) return undefined;
  return {
    en: `lists ${formatCell(outsider)}, which is off the board. Only corners go wrong, where two cells must go, and removing one can skip the next: test all four, and collect the good ones in a new list.`,
    zh: `列出了棋盘外面的 ${formatCell(outsider)}。只有角上出错：那里要去掉两个格子，而删掉一个时可能会跳过下一个。请把四个都检查一遍，把合格的放进一个新<ts>数组</ts><py>列表</py>。`,
  };
}

function findOutsider(answer: Answer): Fault | undefined {
  const outsider = listed(answer).find((cell) => !isInside(answer.board, cell));
  if (!outsider) return undefined;
  const [i, j] = outsider;
  const name = formatCell(outsider);
  const isRow = i < 0 || i >= answer.board.rows;
  const [en, zh, count] = isRow ? ["row", "行", "rows"] : ["column", "列", "cols"];
  if (i < 0 || j < 0) {
    const n = isRow ? "r" : "c";
    const test = `<ts>\`0 <= ${n} && ${n} < ${count}\`</ts><py>\`0 <= ${n} < ${count}\`</py>`;
    return {
      en: `lists ${name}, but there is no ${en} -1: ask \`inside(i, j)\` about each neighbour, and let it test the ${en}, as in ${test}.`,
      zh: `列出了 ${name}，可是没有第 -1 ${zh}：每个邻居都要问一问 \`inside(i, j)\`，并且在里面检查${zh}号，写法像 ${test}。`,
    };
  }
  return {
    en: `lists ${name}, one past the edge: counting starts at 0, so the last ${en} is \`${count} - 1\`.`,
    zh: `列出了 ${name}，正好出界一格：编号从 0 开始，所以最后一${zh}是 \`${count} - 1\`。`,
  };
}

const WAYS: Record<string, Text> = {
  "-1,0": { en: "above", zh: "上" },
  "1,0": { en: "below", zh: "下" },
  "0,-1": { en: "to the left", zh: "左" },
  "0,1": { en: "to the right", zh: "右" },
};

function findMissing(answer: Answer, all: Answer[]): Fault | undefined {
  const { board, cell } = answer;
  const lost = neighboursOf(board, cell).find((each) => !has(listed(answer), each));
  if (!lost) return undefined;
  const [name, cells] = [formatCell(lost), [lost]];

  const everListed = all.flatMap(listed);
  if (everListed.length === 0) {
    return {
      en: `leaves out ${name}, and no call finds any cell: does \`inside\` hand back its answer with \`return\`, and is each cell that passes added?`,
      zh: `漏掉了 ${name}，而且每次调用都是一个格子也没找到：\`inside\` 用 \`return\` 返回答案了吗？合格的格子都加进去了吗？`,
      cells,
    };
  }
  if (all.every((each) => listed(each).length <= 1)) {
    return {
      en: `leaves out ${name}, and no call returns more than one cell: does it stop too soon? \`return\` belongs after the loop, <ts>outside its braces</ts><py>indented only as far as \`for\`</py>.`,
      zh: `漏掉了 ${name}，而且每次调用最多只返回一个格子：是不是停得太早了？\`return\` 要放在循环结束之后，<ts>写在循环的花括号外面</ts><py>缩进和 \`for\` 对齐</py>。`,
      cells,
    };
  }
  for (const [axis, en, zh, count] of [
    [0, "row", "行", "rows"],
    [1, "column", "列", "cols"],
  ] as const) {
    const n = lost[axis];
    if (everListed.some((each) => each[axis] === n)) continue;
    if (n === 0) {
      return {
        en: `leaves out ${name}: ${en} 0 counts as inside, so test with \`0 <=\`, not \`0 <\`.`,
        zh: `漏掉了 ${name}：第 0 ${zh}也在棋盘上，所以要用 \`0 <=\`，不能用 \`0 <\`。`,
        cells,
      };
    }
    if (n === board[count] - 1) {
      return {
        en: `leaves out ${name}: you stop one too early, as every ${en} from 0 to \`${count} - 1\` is inside.`,
        zh: `漏掉了 ${name}：你少算了一${zh}，从 0 到 \`${count} - 1\` 的每一${zh}都在棋盘上。`,
        cells,
      };
    }
  }
  const way = WAYS[`${lost[0] - cell[0]},${lost[1] - cell[1]}`];
  return {
    en: `leaves out ${name}, its neighbour ${way.en}.`,
    zh: `漏掉了${way.zh}边的邻居 ${name}。`,
    cells,
  };
}

export default defineCheck({
  // The answer is what the function returns; the drawing only shows it.
  manyRightDrawings: true,
  goals: [
    goal(
      { en: "It returns a list of cells", zh: "返回一个由格子组成的<ts>数组</ts><py>列表</py>" },
      findBadShape,
    ),
    goal(
      { en: "Each is next door, and listed once", zh: "每个都紧挨着，而且不重复" },
      (answer, all) => findLeftovers(answer, all) ?? findStranger(answer, all),
    ),
    goal(
      { en: "None is off the board", zh: "没有棋盘外面的格子" },
      (answer, all) => findSwap(answer, all) ?? findSkipped(answer, all) ?? findOutsider(answer),
    ),
    goal({ en: "None is missing", zh: "一个邻居也不少" }, findMissing),
  ],
});
