import {
  allCells,
  bundledMaze,
  carveRoute,
  defineCheck,
  describeValue,
  formatCell,
  formatSquares,
  isRoad,
  mazeFromRoute,
  squaresOf,
  type Cell,
  type Goal,
  type SquareMaze,
  type Text,
  type Tools,
} from "turtle-maze/check";

const carved = (rows: number, cols: number, seed: number): SquareMaze =>
  squaresOf(mazeFromRoute(carveRoute({ rows, cols }, seed, 6)));

const SMALL = carved(2, 3, 4);
const MAZES = [
  SMALL,
  carved(9, 6, 2),
  bundledMaze("walled", 5),
  carved(3, 52, 7),
  bundledMaze("tiny", 2),
];

/** A maze, and the row of its text that has lost a character, if any has. */
interface File {
  maze: SquareMaze;
  cutRow?: number;
}

const DAMAGED: File[] = [
  { maze: SMALL, cutRow: 2 },
  ...[0, 17, 18].map((cutRow) => ({ maze: MAZES[1], cutRow })),
];

interface Fault extends Text {
  cells?: Cell[];
}

function textOf({ maze, cutRow }: File): string {
  const lines = formatSquares(maze).split("\n");
  if (cutRow !== undefined) lines[cutRow + 1] = lines[cutRow + 1].slice(0, -1);
  return lines.join("\n");
}

const probeOf = (text: string) => ({ call: "parseMaze", args: [text] });
const rowOf = ({ cols }: SquareMaze, r: number): Cell[] =>
  Array.from({ length: cols }, (_, c) => [r, c]);

/** The sketch runs on the same file as the probe, so that loading the case shows the fault. */
function runOn(file: File, { attempt }: Tools) {
  const params = file.cutRow === undefined ? undefined : { cutRow: file.cutRow };
  return attempt({ maze: file.maze, params }, [probeOf(textOf(file))]);
}

function goal(
  title: Text,
  files: File[],
  findFault: (value: unknown, file: File, tools: Tools) => Promise<Fault | void> | Fault | void,
): Goal {
  return {
    title,
    async test(tools) {
      for (const file of files) {
        const run = await runOn(file, tools);
        // Only the function is judged, so the sketch need not read the maze or `cutRow` itself.
        if (run.status !== "done") run.checkFinished();
        const fault = await findFault(run.values[0], file, tools);
        if (fault) run.fail({ en: fault.en, zh: fault.zh }, { cells: fault.cells });
      }
    },
  };
}

/** Texts that each take away one thing that trips people up show which one it was. */
async function explainRefusal({ attempt }: Tools, maze: SquareMaze): Promise<Fault> {
  const text = formatSquares(maze);
  const run = await attempt({ maze }, [probeOf(text)]);
  const suspects: [string, Text][] = [
    [
      text.slice(0, -1),
      {
        en: "The text ends with a new line, so `split` leaves an empty string after the last row: read only `rows` rows.",
        zh: "文本以换行符结尾，所以 `split` 在最后一行后面还留下一个空字符串：只读 `rows` 行就好。",
      },
    ],
    [
      text.replace(/^ | $/gm, "#"),
      {
        en: `Do not \`${run.spell("trim")}\` a row: the entrance and the exit are spaces at its ends.`,
        zh: `不要对一行用 \`${run.spell("trim")}\`：入口和出口正是行首和行尾的空格。`,
      },
    ],
    [
      text.replace(/(\d+) (\d+)/, "$2 $1"),
      {
        en: "The size line gives the rows first, and then the columns.",
        zh: "第一行的两个数，先是行数，后是列数。",
      },
    ],
    [
      "3 3\n###\n   \n###\n",
      maze === SMALL
        ? {
            en: "The size line is not a row: row `r` is `lines[r + 1]`.",
            zh: "写着大小的那一行不算迷宫的一行：第 `r` 行是 `lines[r + 1]`。",
          }
        : {
            en: 'A size can have more than one digit: cut the first line at its space, with `split(" ")`.',
            zh: '行数和列数可能不止一位：请用 `split(" ")` 在空格处把第一行切开。',
          },
    ],
  ];
  const probes = suspects.map(([each]) => probeOf(each));
  const { optionalValues: grids } = await attempt({ maze }, probes);
  const cause = suspects[grids.findIndex(Boolean)]?.[1] ?? {
    en: 'Turn the size into numbers with <ts>`Number`</ts><py>`int`</py>, since `7` is not `"7"`, and compare each row\'s length with `cols`.<py> A function with no `return grid` returns `None` too.</py>',
    zh: '请用 <ts>`Number`</ts><py>`int`</py> 把大小转换成数（`7` 不等于 `"7"`），再拿每一行的长度和 `cols` 比较。<py>漏写 `return grid`，函数也会返回 `None`。</py>',
  };
  return {
    en: `This file is not damaged, but \`parseMaze\` refuses it. ${cause.en}`,
    zh: `这个文件是完好的，\`parseMaze\` 却拒绝了它。${cause.zh}`,
  };
}

function findBadRowCount(grid: unknown[][], maze: SquareMaze): Fault | void {
  const { rows } = maze;
  if (grid.length === rows) return;
  if (grid.length === rows + 1 && grid[rows].length === 0) {
    return {
      en: "The grid ends with an empty row, made from what follows the text's last new line: read only `rows` rows.",
      zh: "表的最后多了一个空行，它来自文本最后那个换行符的后面：只读 `rows` 行就好。",
    };
  }
  if (grid.length === 1) {
    return {
      en: `The grid has 1 row, but the file has ${rows}: add each row inside the loop, and \`return grid\` only after it.<py> Check how far those two lines are indented.</py>`,
      zh: `表只有 1 行，文件却有 ${rows} 行：每一行都要在循环里面添加，等循环结束再 \`return grid\`。<py>请检查这两行的缩进。</py>`,
      cells: rowOf(maze, 1),
    };
  }
  if (grid.length === 2 * rows) {
    return {
      en: "The grid still holds the rows from the call before: start a new `[]` inside the function.",
      zh: "表里还留着上一次调用的那些行：请在函数里面新建一个 `[]`。",
    };
  }
  return {
    en: `The grid has ${grid.length} rows, but the file has ${rows}: add one list for each \`r\` from 0 to \`rows - 1\`, with \`rows\` read from the size line.`,
    zh: `表有 ${grid.length} 行，文件却有 ${rows} 行：先从第一行读出 \`rows\`，再给 0 到 \`rows - 1\` 的每个 \`r\` 添加一个<ts>数组</ts><py>列表</py>。`,
    cells: grid.length < rows ? rowOf(maze, grid.length) : [],
  };
}

function findBadWidth(grid: unknown[][], maze: SquareMaze): Fault | void {
  const r = grid.findIndex((row) => row.length !== maze.cols);
  if (r < 0) return;
  const lines = formatSquares(maze).split("\n");
  const cause =
    grid[r].length === lines[r + 1].trim().length
      ? { en: "the spaces at its ends are road too", zh: "行首和行尾的空格也是路" }
      : { en: "it needs one for each character", zh: "每个字符都要对应一项" };
  return {
    en: `\`grid[${r}]\` has ${grid[r].length} entries, but the row has ${maze.cols} squares: ${cause.en}.`,
    zh: `\`grid[${r}]\` 有 ${grid[r].length} 项，这一行却有 ${maze.cols} 个方格：${cause.zh}。`,
    cells: rowOf(maze, r),
  };
}

async function findBadShape(value: unknown, { maze }: File, tools: Tools): Promise<Fault | void> {
  if (value === null) return explainRefusal(tools, maze);
  if (!Array.isArray(value)) {
    return {
      en: `\`parseMaze\` returns \`${describeValue(value)}\`, but should return a list of rows: end with \`return grid\`.`,
      zh: `\`parseMaze\` 返回的是 \`${describeValue(value)}\`，可它应该返回由各行组成的<ts>数组</ts><py>列表</py>：最后要写 \`return grid\`。`,
    };
  }
  const r = value.findIndex((row) => !Array.isArray(row));
  if (r >= 0) {
    return {
      en: `\`grid[${r}]\` is \`${describeValue(value[r])}\`, but should be a list with one \`true\` or \`false\` for each square of the row.`,
      zh: `\`grid[${r}]\` 是 \`${describeValue(value[r])}\`，可它应该是一个<ts>数组</ts><py>列表</py>，这一行的每个方格对应一个 \`true\` 或 \`false\`。`,
      cells: r < maze.rows ? rowOf(maze, r) : [],
    };
  }
  const grid: unknown[][] = value;
  if (grid.length > 1 && grid[0] === grid[1]) {
    return {
      en: "All the rows of the grid are one and the same list: start a new `[]` for each row, inside the loop.",
      zh: "表里所有的行其实是同一个<ts>数组</ts><py>列表</py>：请在循环里面，给每一行新建一个 `[]`。",
      cells: [...rowOf(maze, 0), ...rowOf(maze, 1)],
    };
  }
  if (grid[0]?.length === `${maze.rows} ${maze.cols}`.length) {
    return {
      en: "`grid[0]` was made from the size line, which is no part of the maze: row `r` is `lines[r + 1]`.",
      zh: "`grid[0]` 是用写着大小的那一行做出来的，可那一行不属于迷宫：第 `r` 行是 `lines[r + 1]`。",
      cells: rowOf(maze, 0),
    };
  }
  return findBadRowCount(grid, maze) ?? findBadWidth(grid, maze);
}

function findBadSquare(value: unknown, { maze }: File): Fault | void {
  const at = ([r, c]: Cell): unknown => (value as unknown[][])[r][c];
  const all = allCells(maze);
  const cells = all.filter((cell) => at(cell) !== isRoad(maze, cell));
  if (cells.length === 0) return;

  const [cell] = cells;
  const [name, found] = [`\`grid[${cell[0]}][${cell[1]}]\``, `\`${describeValue(at(cell))}\``];
  if (typeof at(cell) !== "boolean") {
    return {
      en: `${name} is ${found}, but should be \`true\` or \`false\`: store the result of a comparison, such as \`character === " "\`.`,
      zh: `${name} 是 ${found}，可它应该是 \`true\` 或 \`false\`：请把比较的结果存进去，比如 \`character === " "\`。`,
      cells: [cell],
    };
  }
  if (cells.length === all.length) {
    return {
      en: "Wall and road are the wrong way round: a space is `true`, and `#` is `false`.",
      zh: "墙和路弄反了：空格是 `true`，`#` 是 `false`。",
      cells: [cell],
    };
  }
  if (!all.some(at)) {
    return {
      en: 'Every square is `false`: road is `" "`, with a space between the quotes.',
      zh: '所有方格都是 `false`：路是 `" "`，两个引号中间有一个空格。',
      cells,
    };
  }
  const [en, zh] = isRoad(maze, cell) ? ["road", "路"] : ["wall", "墙"];
  return {
    en: `${name} is ${found}, but ${formatCell(cell)} is ${en}: square (r, c) is the character \`lines[r + 1][c]\`.`,
    zh: `${name} 是 ${found}，可 ${formatCell(cell)} 是${zh}：方格 (r, c) 对应的字符是 \`lines[r + 1][c]\`。`,
    cells,
  };
}

function findAcceptedDamage(value: unknown, { maze, cutRow = 0 }: File): Fault | void {
  if (value === null) return;
  const cells: Cell[] = [[cutRow, maze.cols - 1]];
  return Array.isArray(value)
    ? {
        en: `Row ${cutRow} has lost its last character, but \`parseMaze\` still returns a grid: compare every row's length with \`cols\`, and return \`null\` if one is short.`,
        zh: `第 ${cutRow} 行丢了最后一个字符，\`parseMaze\` 却照样返回了一张表：每一行的长度都要和 \`cols\` 比较，只要有一行太短就返回 \`null\`。`,
        cells,
      }
    : {
        en: `Row ${cutRow} is short, and \`parseMaze\` returns \`${describeValue(value)}\`: refuse with \`return null\`, which is what its caller looks for.`,
        zh: `第 ${cutRow} 行太短，\`parseMaze\` 返回了 \`${describeValue(value)}\`：拒绝时请写 \`return null\`，调用它的代码等的就是这个值。`,
        cells,
      };
}

async function findIgnoredText(_value: unknown, { maze }: File, tools: Tools) {
  const other = MAZES[1];
  const run = await tools.attempt({ maze }, [probeOf(formatSquares(other))]);
  const [grid] = run.values;
  if (Array.isArray(grid) && grid.length === other.rows) return;
  return {
    en: "`parseMaze` goes wrong when it is handed another maze than the one on show: read only from its parameter, `text`.",
    zh: "传给 `parseMaze` 的迷宫和画面上的不是同一个时，它就出错了：请只从它的参数 `text` 里读取。",
  };
}

const SOUND = MAZES.map((maze) => ({ maze }));

export default defineCheck({
  // The answer is what the function returns; the drawing only shows it.
  manyRightDrawings: true,
  goals: [
    goal({ en: "The grid has the file's shape", zh: "表的形状和文件一致" }, SOUND, findBadShape),
    goal({ en: "Every square is right", zh: "每个方格都对" }, SOUND, findBadSquare),
    goal(
      { en: "It reads the text that it is given", zh: "读的是传给它的文本" },
      [SOUND[0]],
      findIgnoredText,
    ),
    goal({ en: "A short row is refused", zh: "有一行太短就拒绝" }, DAMAGED, findAcceptedDamage),
  ],
});
