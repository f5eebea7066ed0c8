import { expect, test } from "vitest";
import { inspect } from "../../src/languages/sketch.ts";
import { findLoggedCall } from "../../src/trace/call-log.ts";
import { findEndedCall, framesAt } from "../../src/trace/calls.ts";
import { RETURN } from "../../src/trace/trace.ts";
import { host } from "../support/sketch.ts";
import { owner, printed, run } from "./run.ts";

function lookAt(source, trace, stopAt, { frame = -1, ...lists } = {}) {
  const steps = framesAt(trace, stopAt).map(({ latest }) => latest);
  const watch = { stopAt, steps, selected: steps.at(frame), opened: [], overlaid: [], ...lists };
  return inspect(host, { language: "python", source, inputs: {}, trace }, watch, { owner });
}

/** Looks at a sketch where it first prints, or else at its end. */
async function look(source, options?) {
  const trace = await run(source);
  return lookAt(source, trace, trace.output[0]?.step ?? trace.steps.length, options);
}

const shown = (variables) => variables.map(({ name, preview }) => `${name} = ${preview}`);

test("each open call has its variables in short, and the chosen one in full", async () => {
  const source = `import math
from turtle import *
def outer(a, cells):
    n = 1
    def inner(b):
        nonlocal n
        n += 1
        print()
    sorted([1 / 3], key=inner)
outer("x", list(range(99)))`;
  const snapshot = await look(source, { frame: 1 });
  expect(snapshot.frames.map(shown)).toEqual([
    [],
    ["a = 'x'", "cells = [0, 1, 2, 3, 4, 5, 6, 7,…", "n = 2"],
    ["b = 0.3333333333333333", "n = 2"],
  ]);
  expect(shown(snapshot.locals)).toEqual([
    "a = 'x'",
    expect.stringMatching(/^cells = \[0, 1.*…$/),
    "n = 2",
  ]);
  expect(snapshot.globals).toEqual([]);
});

test("as each call ends, the globals are those of that moment, and its result is shown", async () => {
  const source = `ended = 0
def total(n):
    global ended
    rest = total(n - 1) if n else 0
    ended += 1
    return n + rest
total(2)`;
  const trace = await run(source);
  const seen = [];
  for (const [stopAt, site] of trace.steps.entries()) {
    if (site !== RETURN) continue;
    const start = findEndedCall(trace, stopAt);
    const { globals, calls } = await lookAt(source, trace, stopAt, { calls: [start] });
    seen.push(`${shown(globals)}: ${findLoggedCall(calls, start).result}`);
  }
  expect(seen).toEqual(["ended = 1: 0", "ended = 2: 1", "ended = 3: 3"]);
});

test("a short value is shown as repr shows it", async () => {
  const source = `from collections import *
from dataclasses import dataclass
@dataclass
class Cell:
    r: int
class Own:
    def __repr__(self): return "mine"
ring = [1]
ring.append(ring)
values = [None, 1.0, "it's", (1,), (), set(), {2: [True]}, {9, 1}, deque([(0, 1)]), Cell(2), Own(),
    namedtuple("P", "x y")(1, 2), range(3), ring, 2 ** 70, Counter("aab")]
`;
  const { globals } = await look(source, { opened: ["global/values"] });
  expect(globals.at(-1).parts.map(({ preview }) => preview)).toEqual(
    await printed(`${source}for each in values: print(repr(each))`),
  );
});

test.each(["while True: pass", "return repr(self)", "return self.unset"])(
  "an object whose __repr__ does %j is still shown, and opens",
  async (body) => {
    const source = `class Cell:\n    def __repr__(self):\n        ${body}\ncell = Cell()\ncell.r = 1`;
    const [cell] = (await look(source, { opened: ["global/cell"] })).globals;
    expect(shown([cell, ...cell.parts])).toEqual(["cell = <Cell object>", "r = 1"]);
  },
);

test("a grid, a set of cells and a dict by cell can be laid over the board", async () => {
  const source = `from turtlemaze import make_board
make_board(2, 2)
grid = [[True, False], [False, True]]
seen = {(0, 1)}
parent = {(0, 1): (0, 0)}
words = ["a"]`;
  const overlaid = ["grid", "seen", "parent"].map((name) => `global/${name}`);
  const { globals, overlays } = await look(source, { overlaid });
  expect(globals.map(({ canOverlay }) => canOverlay)).toEqual([true, true, true, false]);
  expect([[...overlays[0].strengths], [...overlays[1].cells], overlays[2].texts]).toEqual([
    [1, 0, 0, 1],
    [0, 1],
    ["", "←", "", ""],
  ]);
});

test("a sketch that depends on where its objects are in memory goes the same way again", async () => {
  const source = `class Cell:
    def __init__(self, n): self.n = n
def order(cells): return [cell.n for cell in cells]
found = order({Cell(n) for n in range(15)})
print(found)`;
  const [line] = await printed(source);
  expect(shown((await look(source)).globals)).toEqual([`found = ${line}`]);
});
