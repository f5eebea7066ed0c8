import {
  allCells,
  defineCheck,
  fixedOrderGoals,
  GENERATOR_CASES,
  spanningTreeGoals,
  type Cell,
  type Goal,
  type Run,
} from "turtle-maze/check";
import { callsWalkTo, countPaintDepths } from "../../06-solve-by-recursion/recursion-check.ts";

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

/** The pattern is one long road, so a recursion goes a call deeper for each step along it. */
function isDugByCalls(run: Run): boolean {
  const rooms = allCells(run.board).filter(([r, c]) => r % 2 === 1 && c % 2 === 1);
  const steps = rooms.length - 1;
  // A sketch may count in rooms instead of squares.
  const numbered = rooms.map(([r, c]): Cell => [(r - 1) / 2, (c - 1) / 2]);
  return (
    countPaintDepths(run) >= steps ||
    [rooms, numbered].some((cells) => callsWalkTo(run, cells, steps))
  );
}

const callsDig: Goal = {
  title: { en: "The calls do the digging", zh: "迷宫是靠递归调用挖的" },
  async test({ run }) {
    for (const inputs of GENERATOR_CASES) {
      const result = await run(inputs);
      if (isDugByCalls(result)) continue;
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
