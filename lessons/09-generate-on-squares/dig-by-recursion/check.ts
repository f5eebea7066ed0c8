import {
  allCells,
  defineCheck,
  fixedOrderGoals,
  formatCell,
  GENERATOR_CASES,
  isSameCell,
  spanningTreeGoals,
  type Cell,
  type Goal,
  type Run,
} from "turtle-maze/check";

/** Room enough for a call in each direction, through a helper or two. */
const MOST_CALLS_PER_ROOM = 20;

const roomsOf = ({ board }: Run): Cell[] =>
  allCells(board).filter(([r, c]) => r % 2 === 1 && c % 2 === 1);

// It comes before the pattern, which a stack usually gets wrong only because it is a stack.
const callsItself: Goal = {
  title: { en: "A function calls itself", zh: "有函数调用它自己" },
  async test({ run }) {
    const result = await run(GENERATOR_CASES[0]);
    if (result.usesRecursion()) return;
    result.fail({
      en: "That works, but this exercise practises recursion, and no function here calls itself. If you used a loop and a stack, keep them for the next exercise. Here, let `carve` dig one room, and call `carve` for each new room around it.",
      zh: "迷宫挖出来了，不过这道题练的是递归，而这里没有函数调用它自己。如果你用的是循环和栈，留到下一题正好用得上。这里请让 `carve` 挖开一个房间，再对周围的每个新房间调用 `carve`。",
    });
  },
};

/** The pattern is one long road, so a recursion paints each step of it at a depth of its own. */
function paintsEverDeeper(run: Run): boolean {
  const depths = new Set(run.visits.map((square) => run.openCalls(square)));
  return depths.size >= roomsOf(run).length - 1;
}

/** For a sketch that paints before or after it digs: its calls must still walk that road. */
function callsFollowRoad(run: Run): boolean {
  const rooms = roomsOf(run);
  if (run.calls.depth < rooms.length - 1) return false;
  // A sketch may count in squares or in rooms.
  const { calledCells } = run;
  const readings = [calledCells, calledCells.map(([r, c]): Cell => [2 * r + 1, 2 * c + 1])];
  return readings.some((cells) => {
    const names = cells.map(formatCell);
    const road = rooms
      .map((room) => ({ room, first: names.indexOf(formatCell(room)) }))
      .filter(({ first }) => first >= 0)
      .sort((a, b) => a.first - b.first)
      .map(({ room }) => room);
    const isOverused = (room: Cell): boolean =>
      cells.filter((cell) => isSameCell(cell, room)).length > MOST_CALLS_PER_ROOM;
    const isStep = ([r, c]: Cell, n: number): boolean =>
      Math.abs(r - road[n][0]) + Math.abs(c - road[n][1]) === 2;
    // A call may be given the room that it comes from, which is never the last.
    return road.length >= rooms.length - 1 && road.slice(1).every(isStep) && !road.some(isOverused);
  });
}

const callsDig: Goal = {
  title: { en: "The calls do the digging", zh: "迷宫是靠递归调用挖的" },
  async test({ run }) {
    for (const inputs of GENERATOR_CASES) {
      const result = await run(inputs);
      if (paintsEverDeeper(result) || callsFollowRoad(result)) continue;
      result.fail({
        en: "That works, but the function that calls itself is not what digs the rooms. Let each call `carve(r, c)` paint its own room, and call `carve` for each new room around it. Then you need no stack.",
        zh: "迷宫挖对了，不过房间并不是那个调用自己的函数挖的。请让每次调用 `carve(r, c)` 给自己的房间涂色，再对周围的每个新房间调用 `carve`。这样就用不着栈了。",
      });
    }
  },
};

export default defineCheck({
  manyRightDrawings: false,
  goals: [
    ...spanningTreeGoals("recursion"),
    callsItself,
    ...fixedOrderGoals("recursion"),
    callsDig,
  ],
});
