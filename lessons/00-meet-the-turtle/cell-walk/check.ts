import {
  centreOf,
  checkSamePicture,
  defineCheck,
  differenceOf,
  formatCell,
  isDraggedFromHome,
  type Board,
  type Cell,
  type Run,
  type Stretch,
  type Text,
} from "turtle-maze/check";

interface Walk {
  rows: number;
  cols: number;
  start: Cell;
  moves: string;
}

const USUAL: Walk = { rows: 5, cols: 7, start: [0, 0], moves: "RRDDLLDDRRRRUUURRDDD" };
/** From row 0, a flipped y and swapped letters draw the same picture. From row 1 they differ. */
const LOWER: Walk = { ...USUAL, rows: 6, start: [1, 0] };
const OTHERS: Walk[] = [
  { rows: 8, cols: 10, start: [2, 5], moves: "DLLUULDDDDRRRRRUUUR" },
  { rows: 12, cols: 8, start: [7, 1], moves: "UURRDDDLRRRUUUUULLUD" },
];

const STEPS: Record<string, Cell> = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

/** Ways to draw the right walk in the wrong place. */
const SLIPS: { bend(cell: Cell, start: Cell): Cell; words: Text }[] = [
  {
    bend: ([r, c]) => [-r, c],
    words: {
      en: "The walk is upside down: rows grow downwards but y grows upwards, so `moveTo` must subtract `r * size` from `y0`.",
      zh: "路线上下颠倒了：行号向下增大，y 却向上增大，所以 `moveTo` 里要用 `y0` 减去 `r * size`。",
    },
  },
  {
    bend: ([r, c], [startRow]) => [2 * startRow - r, c],
    words: {
      en: "Up and down are swapped: row 0 is at the top, so `U` makes `r` smaller and `D` makes it bigger.",
      zh: "上和下弄反了：第 0 行在最上面，所以 `U` 让 `r` 变小，`D` 让 `r` 变大。",
    },
  },
  {
    bend: ([r, c]) => [c, r],
    words: {
      en: "Rows and columns are swapped: the column `c` decides x, and the row `r` decides y.",
      zh: "行和列弄反了：决定 x 的是列号 `c`，决定 y 的是行号 `r`。",
    },
  },
  {
    bend: ([r, c], start) => [r - start[0], c - start[1]],
    words: {
      en: 'The walk has the right shape but starts at (0, 0): start at the marker, which `pickCell("start")` gives you.',
      zh: '路线的形状对了，却是从 (0, 0) 出发的：请从起点标记出发，它的位置由 `pickCell("start")` 给出。',
    },
  },
];

const caseOf = (walk: Walk) => ({ params: { ...walk } });

function cellsOf({ start, moves }: Walk): Cell[] {
  const cells = [start];
  for (const [n, letter] of [...moves].entries()) {
    cells.push([cells[n][0] + STEPS[letter][0], cells[n][1] + STEPS[letter][1]]);
  }
  return cells;
}

function linesThrough(board: Board, cells: Cell[]): Stretch[] {
  const points = cells.map((cell) => centreOf(board, cell));
  return points.slice(1).map((to, n) => ({ from: points[n], to }));
}

function covers(ink: Stretch[], wanted: Stretch[]): boolean {
  return differenceOf(ink, wanted).onlySecond.length === 0;
}

function checkPen(run: Run, walk: Walk): void {
  const [first] = run.segments;
  if (!first) {
    run.fail(
      {
        en: "Nothing is drawn yet: call `pendown()` at the start, then `moveTo(r, c)` after each letter, and make `moveTo` use `r` and `c`.",
        zh: "还什么都没画出来：到了起点要 `pendown()`，每读一个字母要 `moveTo(r, c)`，而且 `moveTo` 里要用上 `r` 和 `c`。",
      },
      { cells: [walk.start] },
    );
  }
  if (isDraggedFromHome(run, first) && !covers(linesThrough(run.board, cellsOf(walk)), [first])) {
    run.fail(
      {
        en: "The turtle drew a line on its way from the middle to the start: lift the pen for that move, and lower it again afterwards.",
        zh: "海龟从正中间走向起点时画出了一条线：这一步要先抬笔，到了再落笔。",
      },
      { stretches: [first] },
    );
  }
}

function checkLetters(run: Run, walk: Walk): void {
  const cells = cellsOf(walk);
  const lines = linesThrough(run.board, cells);
  const lost = lines.findIndex((line) => !covers(run.segments, [line]));
  if (lost < 0) return;

  const [from, to] = cells.slice(lost);
  const shortcut = linesThrough(run.board, [walk.start, cells[cells.length - 1]]);
  if (run.segments.length === 1 && covers(run.segments, shortcut)) {
    run.fail(
      {
        en: "The turtle goes straight to the last cell. It must move after every letter, so `moveTo(r, c)` belongs in the loop, <ts>between its braces</ts><py>indented as far as the `if`</py>.",
        zh: "海龟直接走到了最后一个格子。每读一个字母都要走一步，所以 `moveTo(r, c)` 要写在循环里，<ts>放在花括号中间</ts><py>缩进和 `if` 对齐</py>。",
      },
      { stretches: shortcut },
    );
  }
  const [x0, y0] = centreOf(run.board, [0, 0]);
  const isTiny = ({ to }: Stretch) => Math.hypot(to[0] - x0, to[1] - y0) < run.board.size / 4;
  if (run.segments.length > 1 && run.segments.every(isTiny)) {
    run.fail(
      {
        en: "The turtle never leaves the top left cell. A cell is `size` wide, so `moveTo` must multiply both `r` and `c` by `size`.",
        zh: "海龟一直没走出左上角的格子。一个格子宽 `size`，所以 `moveTo` 里的 `r` 和 `c` 都要乘以 `size`。",
      },
      { passages: [[from, to]] },
    );
  }
  for (const { bend, words } of SLIPS) {
    const bent = cells.map((cell) => bend(cell, walk.start));
    if (covers(run.segments, linesThrough(run.board, bent))) {
      run.fail(words, { passages: [[from, to]] });
    }
  }
  // A step that is too long covers its own place, so the missing line would blame a later letter.
  const step = run.segments.find((segment) => !covers(lines, [segment]));
  const long = step ? run.segments.indexOf(step) : lost;
  if (step && long < lost && covers([step], [lines[long]])) {
    run.fail(
      {
        en: `Letter ${long + 1}, \`${walk.moves[long]}\`, takes the turtle too far. A letter changes \`r\` or \`c\` by just 1, with \`+= 1\` or \`-= 1\`.`,
        zh: `第 ${long + 1} 个字母 \`${walk.moves[long]}\` 让海龟走得太远了。一个字母只让 \`r\` 或 \`c\` 变化 1，要写 \`+= 1\` 或 \`-= 1\`。`,
      },
      { stretches: [step] },
    );
  }
  const letter = walk.moves[lost];
  run.fail(
    {
      en: `Letter ${lost + 1}, \`${letter}\`, should take the turtle from ${formatCell(from)} to ${formatCell(to)}, but there is no line there. Check what that letter does to \`r\` or \`c\`, and that \`moveTo(r, c)\` runs after every letter<py>: it is indented as far as the \`if\`, and no further</py>.`,
      zh: `第 ${lost + 1} 个字母 \`${letter}\` 应该让海龟从 ${formatCell(from)} 走到 ${formatCell(to)}，可是那里没有线。看看这个字母怎样改变 \`r\` 或 \`c\`，再看看是不是每个字母之后都执行了 \`moveTo(r, c)\`<py>：它的缩进要和 \`if\` 对齐，不能更深</py>。`,
    },
    { passages: [[from, to]] },
  );
}

export default defineCheck({
  manyRightDrawings: false,
  goals: [
    {
      title: { en: "The pen goes down at the start", zh: "到了起点才落笔" },
      async test({ run }) {
        checkPen(await run(caseOf(USUAL)), USUAL);
      },
    },
    {
      title: { en: "Each letter is one step", zh: "一个字母走一步" },
      async test({ run }) {
        for (const walk of [LOWER, USUAL]) checkLetters(await run(caseOf(walk)), walk);
      },
    },
    {
      title: { en: "Other boards, starts and letters work", zh: "换了棋盘、起点和字母也能走对" },
      async test({ run }) {
        for (const walk of OTHERS) checkLetters(await run(caseOf(walk)), walk);
      },
    },
    {
      title: { en: "There are no other lines", zh: "没有多余的线" },
      async test({ run, reference }) {
        for (const inputs of [USUAL, ...OTHERS].map(caseOf)) {
          checkSamePicture(await run(inputs), await reference(inputs));
        }
      },
    },
  ],
});
