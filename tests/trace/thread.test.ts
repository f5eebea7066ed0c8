import { describe, expect, test } from "vitest";
import { centreOf } from "../../src/maze/board.ts";
import { framesAt } from "../../src/trace/calls.ts";
import { segmentsOf } from "../../src/trace/ink.ts";
import { atStep } from "../../src/trace/position.ts";
import { threadAt } from "../../src/trace/thread.ts";
import { poseAt } from "../../src/trace/turtles.ts";
import { run } from "../support/sketch.ts";

/** Square, so that its shape cannot tell rows from columns. `arrive` prints where a call is. */
const BOARD = `
const N = 7;
const { size, x0, y0 } = makeBoard(N, N);
const route = givenRoute();
const seen = new Set();
function arrive(r, c) { seen.add(r * N + c); print(r, c); }
function isNew(r, c) { return !seen.has(r * N + c); }
function moveTo(r, c) { goto(x0 + c * size, y0 - r * size); }
function jumpTo(r, c) { penup(); moveTo(r, c); pendown(); }
jumpTo(1, 4);
`;

/** How the turtle gets about: the code on entry, before a call and after it. */
const MOVES = {
  "goto on entry": { entry: "moveTo(r, c);", after: "moveTo(r, c);" },
  "goto before the call": { before: "moveTo(i, j);", after: "moveTo(r, c);" },
  "jumping back": { before: "jumpTo(r, c); moveTo(i, j);" },
  "a turtle that never moves": {},
  "painted squares": { entry: "paint(r, c);" },
};

/** The parameters, how to get `r` and `c` from them, and the arguments for cell (i, j). */
const ARGUMENTS = {
  "(r, c)": ["r, c", "", "i, j"],
  "a pair": ["cell", "const [r, c] = cell;", "[i, j]"],
  "a destructured pair": ["[r, c]", "", "[i, j]"],
  "(x, y)": ["x, y", "const r = y, c = x;", "j, i"],
  "an index": ["k", "const r = Math.floor(k / N), c = k % N;", "i * N + j"],
  "an index and a name": ["k, name", "const r = Math.floor(k / N), c = k % N;", "i * N + j, 'a'"],
  "an object": ["at", "const r = at.row, c = at.col;", "{ row: i, col: j }"],
  "an object of x and y": ["at", "const r = at.y, c = at.x;", "{ x: j, y: i }"],
  "the maze first": ["maze, r, c, depth", "", "route, i, j, seen.size"],
  "the turtle's coordinates": [
    "x, y",
    "const r = (y0 - y) / size, c = (x - x0) / size;",
    "x0 + j * size, y0 - i * size",
  ],
};

function searchOf(
  [parameters, unpack, args],
  { entry = "", before = "", after = "" },
  loop = "of",
) {
  const body = `if (isNew(i, j)) { ${before} search(${args}); ${after} }`;
  return `${BOARD}
    function search(${parameters}) {
      ${unpack} ${entry} arrive(r, c);
      ${loop === "of" ? `for (const [i, j] of route[r][c]) ${body}` : `route[r][c].forEach(([i, j]) => { ${body} });`}
    }
    { const i = 1, j = 4; search(${args}); }`;
}

const threadOf = (trace, position) => threadAt(trace, framesAt(trace, position.step), position);
const rounded = (point) => point.map((value) => Math.round(value * 100) / 100 + 0).join();
const withoutRepeats = (points) =>
  points.map(rounded).filter((each, i, all) => each !== all[i - 1]);

/** Every step of a run, and the middle of every mark. */
function momentsOf(trace) {
  return [
    ...Array.from(trace.steps, (_, step) => atStep(trace, step)),
    ...Array.from(trace.marks.step, (step, mark) => ({ step, ink: mark + 0.5 })),
  ];
}

/** Holds the thread against the cells that the open calls of `search` printed. */
async function expectThreadToFollowCalls(source) {
  const trace = await run(source);
  expect([trace.message, trace.output.length]).toEqual([undefined, 49]);
  const centreOfCall = (start) => {
    const { text } = trace.output.find(({ step }) => step > start);
    return centreOf(trace.board, text.split(" ").map(Number));
  };
  const openCalls = (step) =>
    framesAt(trace, step)
      .filter(({ start }) => trace.sites[trace.steps[start]]?.call === "search")
      .map(({ start }) => centreOfCall(start));

  for (const { step } of trace.output) {
    const thread = withoutRepeats(threadOf(trace, atStep(trace, step)));
    expect(thread, `at step ${step}`).toEqual(withoutRepeats(openCalls(step)));
  }
  const strays = momentsOf(trace).filter((position) => {
    const thread = threadOf(trace, position);
    const isStray = ([x, y], i) => {
      const gaps = [x - thread[i][0], y - thread[i][1]].map(Math.abs);
      return Math.min(...gaps) > 0.01 || Math.max(...gaps) > trace.board.size + 0.01;
    };
    const extra = withoutRepeats(thread).length - openCalls(position.step).length;
    return thread.slice(1).some(isStray) || Math.abs(extra) > 1;
  });
  expect(strays).toEqual([]);
}

describe.each(Object.keys(ARGUMENTS))("a search that takes %s", (form) => {
  test.each(Object.keys(MOVES))("with %s", (move) =>
    expectThreadToFollowCalls(searchOf(ARGUMENTS[form], MOVES[move])),
  );
});

test.each(Object.keys(MOVES))("a search through forEach with %s", (move) =>
  expectThreadToFollowCalls(searchOf(ARGUMENTS["(r, c)"], MOVES[move], "forEach")),
);

test.each(["goto on entry", "goto before the call"])(
  "a search whose arguments name no cell is followed by its turtle, with %s",
  (move) =>
    expectThreadToFollowCalls(
      searchOf(["key", "const [r, c] = key.split('/').map(Number);", "i + '/' + j"], MOVES[move]),
    ),
);

test("a callback's directions, and calls that are turned away, leave no stray lines", async () => {
  const trace = await run(`${BOARD}
    function search(r, c) {
      if (r < 0 || c < 0 || r >= N || c >= N || !isNew(r, c)) return;
      arrive(r, c);
      [[0, 1], [1, 0], [0, -1], [-1, 0]].forEach(([dr, dc]) => search(r + dr, c + dc));
    }
    search(1, 4);`);
  const threads = momentsOf(trace).map((position) => threadOf(trace, position));
  const gaps = threads.flatMap((points) =>
    points.slice(1).map(([x, y], i) => Math.hypot(x - points[i][0], y - points[i][1])),
  );
  expect(new Set(gaps)).toEqual(new Set([trace.board.size]));
  expect(threads.flat(2).every((value) => Math.abs(value) <= 3 * trace.board.size)).toBe(true);
});

test("a recursion that is not about the board has no thread on it", async () => {
  const trace = await run(`makeBoard(9, 9);
    const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));
    const choose = (n, k) => (k === 0 || k === n ? 1 : choose(n - 1, k - 1) + choose(n - 1, k));
    print(fib(6), choose(5, 2));`);
  expect(trace.printed).toEqual(["8 10"]);
  const lengths = momentsOf(trace).map((at) => withoutRepeats(threadOf(trace, at)).length);
  expect(Math.max(...lengths)).toBeLessThan(2);
});

const TREES = {
  walking: `function tree(length, depth) {
      if (depth === 0) return;
      forward(length); print(depth);
      left(30); tree(length * 0.7, depth - 1);
      right(60); tree(length * 0.7, depth - 1);
      left(30); backward(length);
    }
    left(90); tree(80, 4);`,
  jumping: `function tree(x, y, angle, depth) {
      if (depth === 0) return;
      const toX = x + 20 * depth * Math.cos(angle), toY = y + 20 * depth * Math.sin(angle);
      penup(); goto(x, y); pendown();
      goto(toX, toY); print(depth);
      tree(toX, toY, angle + 0.5, depth - 1);
      tree(toX, toY, angle - 0.5, depth - 1);
    }
    tree(0, -100, Math.PI / 2, 4);`,
};

test.each(Object.keys(TREES))(
  "on a %s tree with no board it keeps to the branches",
  async (how) => {
    const trace = await run(TREES[how]);
    expect(trace.output.length).toBe(15);
    for (const { step, text } of trace.output) {
      const position = atStep(trace, step);
      const thread = withoutRepeats(threadOf(trace, position));
      const { x, y } = poseAt(trace, position.ink);
      expect([thread.length, thread.at(-1)]).toEqual([6 - Number(text), rounded([x, y])]);
    }

    const length = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    const isOn = ({ from, to }, at) => length(from, at) + length(at, to) < length(from, to) + 1e-6;
    const branches = segmentsOf(trace);
    const strays = momentsOf(trace).filter((position) =>
      threadOf(trace, position).some(
        (to, i, all) => i > 0 && !branches.some((each) => isOn(each, all[i - 1]) && isOn(each, to)),
      ),
    );
    expect(strays).toEqual([]);
  },
);
