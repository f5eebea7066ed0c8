import {
  allCells,
  bundledMaze,
  carveRoute,
  courseEnds,
  defineCheck,
  formatCell,
  indexOf,
  isRoad,
  isSameCell,
  looksAlike,
  mazeFromRoute,
  squaresOf,
  type Cell,
  type Goal,
  type Run,
  type SquareMaze,
  type Text,
} from "turtle-maze/check";

const carved = (rows: number, cols: number, seed: number): SquareMaze =>
  squaresOf(mazeFromRoute(carveRoute({ rows, cols }, seed, 6)));

/** As drawn by hand: even sides, open halls, and road on every edge. */
// prettier-ignore
const HALLS = [
  "###  ###",
  "       #",
  "#  ##  #",
  "#  #    ",
  "   #   #",
  "####  ##",
  "#      #",
  "# #  #  ",
  "# ####  ",
  "#   ## #",
];
const HALLS_SIZE = { rows: HALLS.length, cols: HALLS[0].length };

const MAZES: SquareMaze[] = [
  carved(4, 6, 9),
  carved(11, 3, 4),
  carved(1, 14, 1),
  {
    ...HALLS_SIZE,
    ...courseEnds(HALLS_SIZE),
    road: Uint8Array.from(HALLS.join(""), (square) => +(square === " ")),
  },
  bundledMaze("walled", 6),
  bundledMaze("loops", 1),
];

type Look = (cell: Cell) => string | undefined;

/** Each square's colour at the end; none for a bare one. */
function lookOf(run: Run): Look {
  const { board } = run;
  const colours = new Map<number, string | undefined>();
  for (const { type, cell, color } of run.squares) {
    if (type !== "reveal") colours.set(indexOf(board, cell), color);
  }
  return (cell) => colours.get(indexOf(board, cell));
}

const isDoor = ({ entrance, exit }: SquareMaze, cell: Cell): boolean =>
  isSameCell(cell, entrance) || isSameCell(cell, exit);

function forEveryMaze(title: Text, test: (run: Run, maze: SquareMaze) => void): Goal {
  return {
    title,
    async test({ attempt }) {
      for (const maze of MAZES) test(await attempt({ maze }), maze);
    },
  };
}

/** Comes before any crash is reported, since painting off a wrong board is only its symptom. */
function checkBoard(run: Run, { rows, cols }: SquareMaze): void {
  if (!run.hasBoard) run.checkFinished();
  if (run.showsMaze) {
    run.fail({
      en: "`showMaze()` would do the whole exercise for you: use `makeBoard` and `paint` instead.",
      zh: "`showMaze()` 会把整道练习都替你做了：请改用 `makeBoard` 和 `paint`。",
    });
  }
  const { board } = run;
  if (board.rows === rows && board.cols === cols) return;
  const [wanted, made] = [`${rows}×${cols}`, `${board.rows}×${board.cols}`];
  const cure =
    board.rows === cols && board.cols === rows
      ? { en: "`makeBoard` takes the rows first", zh: "`makeBoard` 要先写行数，后写列数" }
      : {
          en: `there are \`${run.spell("grid.length")}\` rows, and \`${run.spell("grid[0].length")}\` columns`,
          zh: `行数是 \`${run.spell("grid.length")}\`，列数是 \`${run.spell("grid[0].length")}\``,
        };
  run.fail({
    en: `This maze is ${wanted} squares, but the board is ${made}: ${cure.en}.`,
    zh: `这个迷宫有 ${wanted} 个方格，棋盘却是 ${made}：${cure.zh}。`,
  });
}

function explainTurned(run: Run, maze: SquareMaze): void {
  const cells = run.squares.map(({ cell }) => cell);
  const walls = cells.filter((cell) => !isRoad(maze, cell));
  if (walls.length < 2 || !cells.every(([c, r]) => isRoad(maze, [r, c]))) return;
  run.fail(
    {
      en: "The maze is coming out with its rows as columns: give the row first, as in `paint(r, c)`.",
      zh: "画出来的迷宫把行变成了列：要先写行，像 `paint(r, c)` 这样。",
    },
    { cells: walls },
  );
}

function checkSquares(run: Run, maze: SquareMaze): void {
  explainTurned(run, maze);
  const look = lookOf(run.checkFinished());
  const all = allCells(maze);
  const roads = all.filter((cell) => isRoad(maze, cell));
  const walls = all.filter((cell) => !isRoad(maze, cell));
  const wallLook = look([0, 0]);

  const lost = roads.filter((cell) => !look(cell) || look(cell) === wallLook);
  // The doors may have been painted apart from the rest.
  if (wallLook && lost.length >= roads.length - 2) {
    run.fail(
      look(lost[0])
        ? {
            en: "Every square is painted alike, so the walls are gone: paint a square only if `grid[r][c]` is `true`.",
            zh: "所有方格都涂成了一个样，墙不见了：只有 `grid[r][c]` 是 `true` 时才涂色。",
          }
        : {
            en: "Wall and road are the wrong way round: a bare board is all wall, so paint the squares that are `true`.",
            zh: "墙和路弄反了：空棋盘本来就全是墙，要涂的是值为 `true` 的方格。",
          },
      { cells: [[0, 0]] },
    );
  }
  if (!wallLook && roads.every((cell) => !look(cell) || isDoor(maze, cell))) {
    run.fail(
      {
        en: "No road is painted yet: `grid[r][c]` is not a character, but `true` for road, so paint the square if it is `true`.",
        zh: "路还一格都没涂：`grid[r][c]` 不是字符，是路的话它就是 `true`，这时就给这个方格涂色。",
      },
      { cells: lost },
    );
  }
  if (lost.length > 0) {
    const name = formatCell(lost[0]);
    run.fail(
      {
        en: `${name} is road, but it looks like wall: let \`r\` run from 0 to \`rows - 1\`, and in each row let \`c\` run from 0 to \`cols - 1\`.`,
        zh: `${name} 是路，看上去却是墙：\`r\` 要从 0 走到 \`rows - 1\`，每一行里 \`c\` 要从 0 走到 \`cols - 1\`。`,
      },
      { cells: lost },
    );
  }

  const cells = walls.filter((cell) => look(cell) !== wallLook);
  if (cells.length === 0) return;
  const name = formatCell(cells[0]);
  run.fail(
    isSameCell(cells[0], maze.exit) && !isRoad(maze, maze.exit)
      ? {
          en: `The exit, ${name}, is painted, but in this maze it is walled up: ask the grid before you paint a door.`,
          zh: `出口 ${name} 被涂了色，可这个迷宫的出口被墙堵住了：给门涂色之前，也要先查一查 \`grid\`。`,
        }
      : {
          en: `${name} is wall, but it does not look like the other walls: paint a square only if \`grid[r][c]\` is \`true\`.`,
          zh: `${name} 是墙，却和别的墙不一样：只有 \`grid[r][c]\` 是 \`true\` 时才涂色。`,
        },
    { cells },
  );
}

function checkDoors(run: Run, maze: SquareMaze): void {
  const look = lookOf(run);
  const { entrance, exit } = maze;
  const others = allCells(maze).filter((cell) => isRoad(maze, cell) && !isDoor(maze, cell));
  for (const [door, en, zh, place] of [
    [entrance, "entrance", "入口", "(1, 0)"],
    [exit, "exit", "出口", "(rows - 2, cols - 1)"],
  ] as const) {
    if (!isRoad(maze, door) || !others.some((cell) => looksAlike(look(cell)!, look(door)!)))
      continue;
    run.fail(
      {
        en: `The ${en}, ${formatCell(door)}, looks like other roads: paint the square ${place} in a colour that only the doors have, after the rest.`,
        zh: `${zh} ${formatCell(door)} 和别的路一个样：请在最后把方格 ${place} 涂成只有门才用的颜色。`,
      },
      { cells: [door] },
    );
  }
}

export default defineCheck({
  manyRightDrawings: true,
  goals: [
    forEveryMaze({ en: "The board has the maze's shape", zh: "棋盘的形状和迷宫一致" }, checkBoard),
    forEveryMaze({ en: "Every square is right", zh: "每个方格都对" }, checkSquares),
    forEveryMaze({ en: "The doors stand out", zh: "两扇门一眼就能看出来" }, checkDoors),
  ],
});
