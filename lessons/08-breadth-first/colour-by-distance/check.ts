import {
  allCells,
  bundledMaze,
  checkPaintsOnlyRoads,
  defineCheck,
  distancesFrom,
  formatCell,
  indexOf,
  isSameCell,
  lastSquaresOf,
  solverCases,
  type Cell,
  type Goal,
  type Run,
  type SquareMaze,
  type Text,
} from "turtle-maze/check";

const CASES = [...solverCases(), { maze: bundledMaze("loops", 1) }];
/** Only ever used to explain a failure: a right sketch need not have a `distance`. */
const PROBES = [{ read: "distance" }];

interface Square {
  cell: Cell;
  name: string;
  distance: number;
  color?: string;
}

/** Each painted square in the order of its first paint, with the colour that it ends in. */
function squaresOf(run: Run, maze: SquareMaze): Square[] {
  const distances = distancesFrom(maze, maze.entrance);
  const squares = new Map<string, Square>();
  for (const { type, cell, color } of run.squares) {
    const name = formatCell(cell);
    if (type !== "reveal")
      squares.set(name, { cell, name, color, distance: distances[indexOf(maze, cell)] });
  }
  return [...squares.values()].filter(({ color }) => color);
}

function forEveryMaze(
  title: Text,
  test: (run: Run, squares: Square[], maze: SquareMaze) => void,
): Goal {
  return {
    title,
    async test({ run }) {
      for (const inputs of CASES) {
        const result = await run(inputs, PROBES);
        checkPaintsOnlyRoads(result, inputs.maze);
        test(result, squaresOf(result, inputs.maze), inputs.maze);
      }
    },
  };
}

function explainEndless(run: Run, maze: SquareMaze): void {
  const cells = lastSquaresOf(run, maze);
  if (cells.length === 0) return;
  const [cell] = cells;
  run.fail(
    {
      en: `The flood never ends, and comes to ${formatCell(cell)} again and again: let a neighbour join the queue only while its distance is -1, and give it its distance at once.`,
      zh: `扩散停不下来，一次又一次来到 ${formatCell(cell)}：只有距离还是 -1 的邻居才能入队，而且入队时就要记下距离。`,
    },
    { cells },
  );
}

function checkCover(run: Run, squares: Square[], maze: SquareMaze): void {
  const distances = distancesFrom(maze, maze.entrance);
  const names = new Set(squares.map(({ name }) => name));
  const cells = allCells(maze)
    .filter((cell) => distances[indexOf(maze, cell)] >= 0 && !names.has(formatCell(cell)))
    .sort((a, b) => distances[indexOf(maze, a)] - distances[indexOf(maze, b)]);
  if (cells.length === 0) return;
  const name = formatCell(cells[0]);
  const isCutShort = [squares.at(-1)?.cell, cells[0]].some(
    (cell) => cell && isSameCell(cell, maze.exit),
  );
  run.fail(
    isCutShort
      ? {
          en: `${name} has no colour: this time do not stop at the exit, but go on until the queue is empty.`,
          zh: `${name} 还没有颜色：这一次到了出口也不要停，要一直做到队列变空。`,
        }
      : {
          en: `${name} has no colour, though it can be reached: let each new road round (r, c) join the queue, and repeat until the queue is empty. A road is new only if its distance is -1.`,
          zh: `${name} 走得到，却还没有颜色：(r, c) 周围新发现的路都要入队，并且一直重复到队列变空。距离是 -1 的路才是新的。`,
        },
    { cells },
  );
}

function checkOrder(run: Run, squares: Square[]): void {
  const fall = squares.findIndex((each, n) => n > 0 && each.distance < squares[n - 1].distance);
  if (fall < 0) return;
  const [far, near] = [squares[fall - 1], squares[fall]];
  run.fail(
    {
      en: `${far.name}, at distance ${far.distance}, is painted before the nearer ${near.name}, at distance ${near.distance}: take the square that has waited longest, with \`${run.spell("shift")}\`.`,
      zh: `距离为 ${far.distance} 的 ${far.name} 先涂上了，距离只有 ${near.distance} 的 ${near.name} 反而在后面：要用 \`${run.spell("shift")}\` 取出等得最久的方格。`,
    },
    { cells: [far.cell, near.cell] },
  );
}

/** Painting a square twice does no harm, unless it leaves the wrong colour. */
function checkEntrance(run: Run, squares: Square[], { entrance }: SquareMaze): void {
  const first = run.squares.find(({ cell }) => isSameCell(cell, entrance))!;
  const colorAt = (steps: number): string | undefined =>
    squares.find(({ distance }) => distance === steps)?.color;
  if (colorAt(0) === first.color || colorAt(0) !== colorAt(2)) return;
  run.fail(
    {
      en: `The entrance, ${formatCell(entrance)}, is painted again as if it were 2 steps from itself: its distance of 0 counts as seen, and only -1 means new.`,
      zh: `入口 ${formatCell(entrance)} 又被涂了一次，好像它离自己有 2 步：距离是 0 也算已经发现，只有 -1 才表示新方格。`,
    },
    { cells: [entrance] },
  );
}

function hasOnlyZeros(run: Run): boolean {
  const [grid] = run.optionalValues;
  return Array.isArray(grid) && grid.flat().every((each) => each === 0 || each === -1);
}

function checkColours(run: Run, squares: Square[], maze: SquareMaze): void {
  if (squares.every(({ color }) => color === squares[0].color)) {
    run.fail(
      hasOnlyZeros(run)
        ? {
            en: "Every distance is 0, so the colour never changes: a neighbour is one step further than (r, c), so add 1.",
            zh: "所有的距离都是 0，所以颜色一直不变：邻居比 (r, c) 远一步，要加 1。",
          }
        : {
            en: "Every square has the same colour. To `rainbow`, a whole number is a whole turn, back to blue: divide the distance, as in `rainbow(distance[r][c] / 60)`.<py> Use `/`, since `//` gives a whole number.</py>",
            zh: "所有方格的颜色都一样。对 `rainbow` 来说，整数就是转了整圈，又回到蓝色：要把距离除一下，比如 `rainbow(distance[r][c] / 60)`。<py>要用 `/`，因为 `//` 得到的是整数。</py>",
          },
      { cells: [squares[0].cell, squares.at(-1)!.cell] },
    );
  }
  checkEntrance(run, squares, maze);
  for (const square of squares) {
    const peer = squares.find(({ distance }) => distance === square.distance)!;
    if (peer.color === square.color) continue;
    run.fail(
      {
        en: `${peer.name} and ${square.name} are both ${square.distance} steps from the entrance, but have different colours: count steps along the roads, giving each neighbour \`distance[r][c] + 1\`.`,
        zh: `${peer.name} 和 ${square.name} 离入口都是 ${square.distance} 步，颜色却不一样：距离要沿着路来数，每个邻居的距离是 \`distance[r][c] + 1\`。`,
      },
      { cells: [peer.cell, square.cell] },
    );
  }
}

export default defineCheck({
  manyRightDrawings: true,
  goals: [
    {
      title: { en: "The flood comes to an end", zh: "扩散能够结束" },
      async test({ attempt }) {
        for (const inputs of CASES) {
          const result = await attempt(inputs, PROBES);
          explainEndless(result, inputs.maze);
          result.checkFinished();
        }
      },
    },
    forEveryMaze({ en: "Every road in reach is painted", zh: "走得到的路都涂了色" }, checkCover),
    forEveryMaze({ en: "Nearer squares come first", zh: "近的方格先涂" }, checkOrder),
    forEveryMaze({ en: "The colour shows the distance", zh: "颜色表示距离" }, checkColours),
  ],
});
