import { describe, expect, test } from "vitest";
import { translate } from "../../src/messages/message.ts";
import { createLineCounter } from "../../src/trace/lines.ts";
import { Mark, NO_NUMBER, RETURN } from "../../src/trace/trace.ts";
import { run as runTypeScript } from "../support/sketch.ts";
import { printed, run } from "./run.ts";

describe("adding steps keeps a program's meaning", () => {
  test.each([
    [
      "docstrings and __future__",
      `"""Doc."""\nfrom __future__ import annotations\ndef f(n: Later):\n    "Mine."\n    return n and f(n - 1)\nprint(__doc__, f.__doc__, f(2), __name__)`,
      "Doc. Mine. 0 __main__",
    ],
    [
      "else of a loop",
      "n = 2\nwhile n:\n    n -= 1\nelse:\n    for i in []: pass\n    else: print('both')",
      "both",
    ],
    [
      "classes, enums and dataclasses",
      `from dataclasses import dataclass\nfrom enum import Enum\nclass Way(Enum):\n    UP = 1\n@dataclass\nclass Cell:\n    r: int\n    way: Way = Way.UP\nprint(Cell(2), list(Way))`,
      "Cell(r=2, way=<Way.UP: 1>) [<Way.UP: 1>]",
    ],
    [
      "match, walrus and nonlocal",
      `def f():\n    n = 0\n    def g(x):\n        nonlocal n\n        match x:\n            case [a, *_] if (n := n + a): return n\n    return g([2]), g([3]), sorted(locals())\nprint(f())`,
      "(2, 5, ['g', 'n'])",
    ],
    [
      "slices that are assigned or deleted",
      "a = [1, 2, 3]\na[:] = a[1:] + [4]\ndel a[2:]\na[:] += [5]\nprint(a, 2 in a, a.pop(0))",
      "[3, 5] True 2",
    ],
    [
      "a library that is not preloaded",
      "import statistics, textwrap\nprint(statistics.median([3, 1, 2]), textwrap.wrap('a b', 1))",
      "2 ['a', 'b']",
    ],
    ["text beyond ASCII", "格 = '迷宫🐢'\nprint(格, len(格))", "迷宫🐢 3"],
  ])("%s", async (_, source, line) => {
    expect(await printed(source)).toEqual([line]);
  });
});

describe("the timeline", () => {
  const shown = ({ steps, sites }) =>
    [...steps].map((step) => (step === RETURN ? ")" : (sites[step].call ?? sites[step].line)));

  test("has the sketch's statements, calls and returns, and none of a library's", async () => {
    const source = `import random\ndef f(n):\n    if n:\n        f(n - 1)\nf(1)\nrandom.shuffle([1, 2])\nsorted([1], key=lambda x: x)`;
    expect(shown(await run(source)).join(" ")).toBe("1 5 f 3 4 f 3 ) ) 6 7  )");
  });

  test("opens and closes a generator's call at each value, however it ends", async () => {
    const source = `def g(n):\n    yield n\n    if n: yield from g(n - 1)\nfor x in g(1): pass\nopen_one = g(5)\nnext(open_one)\nopen_one.close()`;
    const steps = shown(await run(source));
    expect(steps.filter((step) => step === "g").length).toBe(7);
    expect(steps.filter((step) => step === ")").length).toBe(7);
  });

  test("counts lines as TypeScript's does", async () => {
    const python = await run("n = 0\nfor i in range(3):\n    n += i\nwhile n > 1:\n    n -= 1");
    const typescript = await runTypeScript(
      "let n = 0;\nfor (const i of [0, 1, 2])\n n += i;\nwhile (n > 1)\n n -= 1;",
    );
    const countsOf = (trace) => new Map(createLineCounter(trace)(Infinity));
    expect(countsOf(python)).toEqual(countsOf(typescript));
    expect(countsOf(python).get(3)).toBe(3);
  });

  test("ends inside the call that failed", async () => {
    const trace = await run("def f(n):\n    return 1 / n + f(n - 1)\nf(1)");
    expect([shown(trace).join(" "), trace.line]).toEqual(["3 f 2 f 2", 2]);
  });

  test.each([
    ["r, c", "r + 1, c", "0, 2", [0, 2, 1, 2]],
    ["cell", "(cell[0] + 1, 2)", "(0, 2)", [0, 2, 1, 2]],
    ["cell", "Cell(1, 2)", "Cell(0, 2)", [0, 2, 1, 2]],
    ["grid, n", "grid, 1", "[[0] * 9], 0", [0, NO_NUMBER, 1, NO_NUMBER]],
  ])("knows the cell of a recursive f(%s), as in f(%s)", async (params, next, first, cells) => {
    const { callCells } = await run(`from turtlemaze import make_board
make_board(3, 3)
class Cell:
    def __init__(self, r, c): self.r, self.c = r, c
left = [1]
def f(${params}):
    if left and left.pop(): f(${next})
f(${first})`);
    expect([...callCells].filter((_, i) => i % 3 > 0)).toEqual(cells);
  });
});

describe("the console", () => {
  test("joins what print leaves open, and splits lines", async () => {
    const source = `import sys\nprint("a", 1, sep="-", end="")\nprint("b\\nc")\nprint()\nsys.stderr.write("d")`;
    expect(await printed(source)).toEqual(["a-1b", "c", "", "d"]);
  });

  test("asks, waits and answers, with an open line as part of the question", async () => {
    const source = `print("Rows", end="")\nn = int(input("? "))\nprint(n + 1, input())`;
    const waiting = await run(source, { answers: ["4"] });
    expect(waiting.status).toBe("needs-input");
    expect(waiting.questions.map(({ prompt }) => prompt)).toEqual(["Rows? ", ""]);
    expect(await printed(source, { answers: ["4", "x"] })).toEqual(["5 x"]);
  });

  test("keeps an open line when the sketch fails or is stopped", async () => {
    expect((await run(`print("a", end="")\n1 / 0`)).printed).toEqual(["a"]);
    expect((await run(`print("a", end="")\ndef f(): f()\nf()`)).printed).toEqual(["a"]);
  });

  test("exit() ends a sketch, and with a complaint is an error", async () => {
    expect(await printed("print(1)\nexit()\nprint(2)")).toEqual(["1"]);
    const { message, line } = await run("import sys\nsys.exit('No way')");
    expect([message, line]).toEqual([expect.stringContaining("No way"), 2]);
  });
});

test("sleep pauses the playback and moves the clock, but not the run", async () => {
  const trace = await run(
    "from time import *\nstart = time()\nsleep(3600)\nprint(round((time() - start) / 3600))",
  );
  expect([trace.printed, [...trace.marks.kind]]).toEqual([["1"], [Mark.Sleep]]);
});

test("random gives TypeScript's numbers for the page's seed", async () => {
  const inPython = await printed("import random\nprint(random.randint(1, 1000))", { seed: 7 });
  expect(inPython).toEqual(
    (await runTypeScript("print(random.randint(1, 1000))", { seed: 7 })).printed,
  );
});

describe("turtlemaze", () => {
  test("gives cells as tuples, and takes options as keywords", async () => {
    const trace = await run(
      `from turtlemaze import *
board = make_board(param("rows", 2, min=1, max=9), 3)
route = given_route()
print(board._fields, pick_cell("goal"), param("odds", 1.0), param("way", "U", choices=("U", "D")))
print(type(route[0][0]).__name__, type(route[0][0][0]).__name__)
maze = load_maze()
print(type(maze.exit).__name__, maze.is_road(*maze.entrance), maze.is_road(-1, 0))`,
      { params: { rows: 4 } },
    );
    expect(trace.printed).toEqual([
      "('size', 'x0', 'y0') (3, 2) 1.0 U",
      "list tuple",
      "tuple True False",
    ]);
    expect(trace.params[0]).toMatchObject({ value: 4, min: 1, max: 9 });
  });

  test("marks what is drawn under decorate, even if that fails", async () => {
    const { marks, pens } = await run(`from turtle import *
from turtlemaze import decorate
try:
    with decorate():
        fd(1)
        1 / 0
except ZeroDivisionError:
    fd(1)`);
    const lines = [...marks.kind.keys()].filter((i) => marks.kind[i] === Mark.Line);
    expect(lines.map((i) => pens[marks.pen[i]].decorative)).toEqual([true, false]);
  });

  test.each(["list", "deque"])("follows a %s, at the step that changes it", async (kind) => {
    const { marks, steps, sites } = await run(`from collections import deque
from turtlemaze import *
make_board(2, 2)
waiting = show_list(${kind}([(0, 0)]))
waiting.append((1, 1, [0]))
waiting.remove((0, 0))`);
    const seen = [...marks.kind].map((kind, i) => [
      kind,
      marks.amount[i],
      sites[steps[marks.step[i]]].line,
    ]);
    expect(seen).toEqual([
      [Mark.Wait, 0, 4],
      [Mark.Wait, 3, 5],
      [Mark.Unwait, 0, 6],
    ]);
  });

  test("complains in Python's spelling, in both locales", async () => {
    const { problem } = await run("import turtlemaze\nturtlemaze.pick_cell('start')");
    for (const locale of ["en", "zh"])
      expect(translate(problem.message, locale)).toMatch(/`pick_cell`.*`make_board\(rows, cols\)`/);
    expect((await run("import turtle\nturtle.fd(None)")).message).toContain("`None`");
  });
});

describe("a check's probes", () => {
  const source = `from collections import deque, defaultdict
class Cell:
    def __init__(self): self.r = 1
ring = []
ring.append(ring)
data = [(1, 2.5), deque([None]), {"a": True}, defaultdict(int, {(0, 1): 2}), {3}, Cell(), 10 ** 400]
def count_paths(cell, cells):
    cells.append(cell)
    return (1, 2) in cells, [1, 2] in cells, cell in {(1, 2)}
def fail():
    return [][0]
def forever():
    forever()`;
  const readingsOf = async (...probes) => (await run(source, {}, probes)).readings;

  test("read plain copies", async () => {
    const [{ value }, ring, missing] = await readingsOf(
      { read: "data" },
      { read: "ring" },
      { read: "no" },
    );
    expect(value).toEqual([
      [1, 2.5],
      [null],
      { a: true },
      new Map([[[0, 1], 2]]),
      new Set([3]),
      { r: 1 },
      Infinity,
    ]);
    expect(ring.value[0]).toBe(ring.value);
    expect(missing).toEqual({ missing: true });
  });

  test("find a name in snake_case, and pass a pair as a cell or a list alike", async () => {
    const probe = { call: "countPaths", args: [[1, 2], []] };
    expect(await readingsOf(probe)).toEqual([{ value: [true, true, true] }]);
  });

  test("report each call's own error, and a limit", async () => {
    const readings = await readingsOf(
      ...["fail", "countPaths", "forever", "fail"].map((call) => ({ call, args: [] })),
    );
    const told = readings.map(({ problem }) => [
      problem.place?.line,
      translate(problem.message, "en"),
    ]);
    expect(told).toEqual([
      [11, expect.stringContaining("IndexError")],
      [undefined, expect.stringContaining("missing 2 required")],
      [13, expect.stringContaining("keeps calling itself")],
      [13, expect.stringContaining("keeps calling itself")],
    ]);
  });
});
