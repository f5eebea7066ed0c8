import { describe, expect, test } from "vitest";
import {
  fixedOrderGoals,
  fogAtEachRoom,
  foggedSquares,
  isBelievable,
  spanningTreeGoals,
  tryContainer,
  variedMazeGoal,
} from "../../src/checks/vocabulary.ts";
import { judge } from "../../src/checks/judge.ts";
import { sketchOf } from "../support/sketch.ts";
import { runOf } from "./drawing.ts";

const BOARD = `const rows = param("rows", 5), cols = param("cols", 5); makeBoard(rows, cols);`;
/** The queue's maze, painted tooth by tooth with `dig`. */
const combBy = (dig) => `
  for (let c = 0; c < cols - 1; c++) ${dig}(1, c);
  for (let c = 1; c < cols; c += 2) for (let r = 2; r < rows - 1; r++) ${dig}(r, c);
  ${dig}(rows - 2, cols - 1);`;
const COMB = combBy("paint");
const ALL_NAVY = `for (let n = 0; n < rows * cols; n++) paint(Math.floor(n / cols), n % cols, "navy");`;

async function faultOf(goals, code) {
  const sketch = sketchOf(BOARD + code);
  const { failure } = await judge({ manyRightDrawings: true, goals }, sketch, sketch);
  return failure && { key: failure.message.key, cells: failure.spots.cells };
}

describe("a spanning tree with two doors", () => {
  const goals = spanningTreeGoals("queue");

  test.each([
    ["on a bare board", COMB],
    ["over painted walls", ALL_NAVY + COMB],
    ["by erasing walls", ALL_NAVY + combBy("erase")],
    ["with decoration", `${COMB} decorate(() => paint(2, 2));`],
  ])("may be dug %s", async (_, code) => {
    expect(await faultOf(goals, code)).toBeUndefined();
  });

  test.each([
    ["paint(2, 4)", "pillar", [2, 4]],
    ["erase(15, 1)", "roomUnpainted", [15, 1]],
    ["erase(15, 1); erase(14, 1)", "roomMissed", [15, 1]],
    ["erase(14, 1)", "roomCutOff", [15, 1]],
    ["paint(0, 3)", "hole", [0, 3]],
    ["erase(1, 0)", "noEntrance", [1, 0]],
    ["erase(rows - 2, cols - 1)", "noExit", [15, 22]],
  ])("%s is marked as %s", async (code, key, cell) => {
    expect(await faultOf(goals, COMB + code)).toEqual({ key: `generating.${key}`, cells: [cell] });
  });

  test("a loop is marked all the way round", async () => {
    const { key, cells } = await faultOf(goals, `${COMB} paint(3, 2);`);
    expect(key).toBe("generating.loopOfList");
    expect(cells.map((cell) => cell.join("")).sort()).toEqual("11 12 13 21 23 31 32 33".split(" "));
  });

  test("a crash that is no fault of take keeps its own message", async () => {
    const code = "function take() { return [1, 1]; } take(); nonsense();";
    expect((await faultOf(goals, code)).key).toBe("run.undefinedName");
  });
});

test.each([
  ["recursion", "notDeep"],
  ["stack", "tookOldest"],
  ["queue", "outOfTurn"],
])("a comb from memory, in place of %s, is %s", async (method, key) => {
  expect((await faultOf(fixedOrderGoals(method), COMB)).key).toBe(`generating.${key}`);
});

test("a maze must change with the seed", async () => {
  expect((await faultOf([variedMazeGoal], COMB)).key).toBe("generating.sameMaze");
});

describe("a container", () => {
  async function tryTake(take) {
    let places;
    async function test(tools) {
      const { rounds } = await tryContainer(tools, "+++-+---", 2);
      places = rounds.map((takes) => takes.map(({ place }) => place).join(""));
    }
    const code = `const list = []; const add = (room) => list.push(room); const take = () => ${take};`;
    return (await faultOf([{ title: { en: "" }, test }], code))?.key ?? places;
  }

  test.each([
    ["list.shift()", ["0000", "0000"]],
    ["list.pop()", ["2210", "2210"]],
    ["list[0]", "generating.tookStranger"],
    ["list.splice(0, 1)", "generating.tookStranger"],
    ["null", "generating.tookStranger"],
    ["void list.pop()", "generating.tookNothing"],
  ])("that takes %s gives %j", async (take, expected) => {
    expect(await tryTake(take)).toEqual(expected);
  });
});

test.each([
  [2000, 1 / 4],
  [400, 1 / 9],
  [500, 1 / 64],
])("a fair count of %d trials at %d is all but never refused", (trials, chance) => {
  let [logChance, refused] = [trials * Math.log(1 - chance), 0];
  for (let count = 0; count <= trials; count++) {
    if (!isBelievable(count, trials, chance)) refused += Math.exp(logChance);
    logChance += Math.log(((trials - count) / (count + 1)) * (chance / (1 - chance)));
  }
  expect(refused).toBeGreaterThan(0);
  expect(refused).toBeLessThan(2e-9);
});

test("fog is read just before each room is first dug, and at the end", async () => {
  const run = await runOf(`${BOARD} ${ALL_NAVY}
    fog(); paint(1, 1); reveal(0, 0); paint(1, 2); paint(1, 3); paint(1, 1); reveal(4, 4);`);
  expect(fogAtEachRoom(run).map(({ room, isFogged }) => [room, isFogged([0, 0])])).toEqual([
    [[1, 1], true],
    [[1, 3], false],
  ]);
  expect(foggedSquares(run)).toHaveLength(23);
});
