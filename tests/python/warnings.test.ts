import { describe, expect, test } from "vitest";
import { translate } from "../../src/messages/message.ts";
import { expectAtMark, expectFix, run } from "./marked.ts";

const GRID = "g = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]\n";
const TURTLE = "import turtle\nt = turtle.Turtle()\n";

/** A caught row is a message, a sketch and, if there is a fix, what the mended sketch prints. */
const KINDS = {
  "one list in every row": {
    caught: [
      ["sharedRow", "g = ▸[[0] * 2] * 2\ng[0][0] = 1\nprint(g)", "[[1, 0], [0, 0]]"],
      ["sharedRow", "h = 1\ng = ▸(h + 1) * [[]]\ng[0].append(1)\nprint(g)", "[[1], []]"],
      ["sharedRow", "def make(n):\n    return ▸[[0 for _ in range(n)]] * n"],
      ["sharedRow", "row = [0]\ng = ▸[row] * 2\ng[0][0] = 1\nprint(g)", "[[1], [0]]"],
      ["sharedRow", "row = [0]\ng = [▸row for _ in 'ab']\ng[0][0] = 1\nprint(g)", "[[1], [0]]"],
      [
        "sharedRow",
        "row = [0]\ng = []\nfor _ in 'ab':\n    g.append(▸row)\ng[0][0] = 1\nprint(g)",
        "[[1], [0]]",
      ],
      ["sharedRow", "s = '迷宫🐢'; g = ▸[['🐢'] * 1] * 2\r\nprint(g[0] is g[1])", "False"],
    ],
    fine: [
      "g = [[0] * 2 for _ in range(2)]\ng[0][0] = 1",
      "g = [[0] * 2] * 2\nfor r in range(2):\n    g[r] = [r, r]",
      "path = [[0, 1]] * 3\nprint(path[0][1])",
      "g = [['#'] * 2] * 2 + [[' ', ' ']]",
      "g = []\nfor _ in 'ab':\n    row = [0]\n    g.append(row)\ng[0][0] = 1",
      "g = [(0, 0)] * 2 + ['ab'] * 2",
    ],
  },
  "an index that wraps": {
    caught: [
      ["wrappedIndex", `${GRID}r = c = 0\nprint(▸g[r - 1][c])`],
      ["wrappedIndex", `${GRID}for r in range(3):\n    c = 0\n    ▸g[r][c - 1] = 0`],
      ["wrappedIndex", `${GRID}for d in (1, -1):\n    nr = 0 + d\n    print(▸g[nr][d * d])`],
      ["wrappedIndex", `${GRID}r = c = 0\nd = (-1, 0)\nprint(▸g[r + d[0]][c + d[1]])`],
      ["wrappedIndex", `${GRID}r = c = 0\nif r >= 0 and ▸g[r - 1][c]:\n    pass`],
      ["wrappedIndex", `${GRID}def f(r, c):\n    return r < 3 and ▸g[r][c]\nn = 0\nf(n - 1, n)`],
      ["wrappedIndex", "seen = [[0], [1]]\nr = 0\nprint(▸seen[r - 1][0])"],
      ["wrappedIndex", "m = ['ab', 'cd']\nr = c = 0\nprint([▸m[r - 1][c] for r in range(2)])"],
      [
        "wrappedIndex",
        `${GRID}class M:\n    def up(self, r, c):\n        return ▸self.g[r - 1][c]\nm = M()\nm.g = g\nm.up(0, 0)`,
      ],
    ],
    fine: [
      `${GRID}c = k = 1\nprint(g[-1][c], g[c][-1], g[-k][c], g[k - len(g)][c])`,
      `${GRID}last = -1\nfor i in range(-1, -3, -1):\n    print(g[last][i])`,
      `${GRID}def at(r, c):\n    return g[r][c]\nprint(at(-1, -1))`,
      `${GRID}for dr, dc in [(-1, 0), (0, -1)]:\n    print(g[dr][dc])`,
      `${GRID}r = c = 0\nif g[r - 1][c] and r > 0:\n    pass`,
      `${GRID}r = c = 0\nabove = g[r - 1][c]\nif r - 1 >= 0:\n    print(above)`,
      `${GRID}def inside(r, c):\n    return 0 <= r < 3\nr = c = 0\nprint(g[r - 1][c] and inside(r - 1, c))`,
      `${GRID}r = c = 0\nprint(g[r - 1][c] + g[(r + 1) % 3][c])`,
      "p = [[0, 0], [5, 0], [0, 5]]\nfor i in range(3):\n    print(p[i - 1], p[i - 1][0])",
      "p = [(0, 0), (5, 0)]\nfor i in range(2):\n    print([p[i - 1][k] for k in range(2)])",
      "shapes = [[(0, 0), (5, 0)]]\ni = k = 0\nprint(shapes[k][i - 1])",
      "grid = {r: {-1: 0} for r in (-1, 0)}\nr = c = 0\nprint(grid[r - 1][c - 1])",
      "def f(grid, r, c):\n    return grid[r - 1][c - 1]\nf({-1: {-1: 0}}, 0, 0)",
      "turns = 'NESW'\nd = 0\nprint(turns[d - 1])",
    ],
  },
  "a result that is None": {
    caught: [
      ["noneResult", "import random\nd = [1]\nd = ▸random.shuffle(d)\nprint(d)", "[1]"],
      ["noneResult", "from random import *\nd = [1]\ne = ▸shuffle(d)"],
      ["noneResult", "path = []\npath = ▸path.append(1)\nprint(path)", "[1]"],
      ["noneResult", "seen = set()\nseen = ▸seen.add(1)\nprint(seen)", "{1}"],
      ["noneResult", "a = [2, 1]\nprint(▸a.sort())"],
      ["noneResult", "def f(path):\n    return ▸path.append(1)\np = f([])"],
    ],
    fine: [
      "a = [2, 1]\na.sort()\nb = sorted(a)\nc = a.pop()",
      "found = []\ndef f(n):\n    if n == 0:\n        return found.append(n)\n    f(n - 1)\nf(1)",
      "class Path:\n    def append(self, p):\n        return self\npath = Path().append(1)",
      "seen = set()\nprint([x for x in 'aa' if not (x in seen or seen.add(x))])",
      "import operator\nn = operator.add(1, 2)",
      "a = []\nprint('a.append(1) gives', a.append(1))",
    ],
  },
  "a recursive result that is lost": {
    caught: [
      [
        "notReturned",
        "def f(n):\n    if n == 0:\n        return 1\n    ▸n * f(n - 1)\nprint(f(0) * f(0))",
        "1",
      ],
      ["notReturned", "def f(n):\n    if n == 0:\n        return 1\n    ▸result = n * f(n - 1)"],
      [
        "notReturned",
        "def size(tree):\n    if not tree:\n        return 1\n    n = 0\n    for each in tree:\n        ▸n += size(each)",
      ],
      [
        "droppedResult",
        "def gcd(a, b):\n    if b == 0:\n        return a\n    else:\n        ▸gcd(b, a % b)\nprint(gcd(4, 6))",
        "2",
      ],
      [
        "droppedResult",
        "def go(n):\n    print(n)\n    if n == 2:\n        return True\n    for d in [1]:\n        ▸go(n + d)\n    return False\nif go(0):\n    pass",
      ],
      [
        "droppedResult",
        "class A:\n    def f(self, n):\n        if n == 0:\n            return 7\n        ▸self.f(n - 1)\nprint(A().f(1))",
        "7",
      ],
    ],
    fine: [
      `${TURTLE}def tree(n):\n    if n == 0:\n        return 0\n    t.forward(n)\n    tree(n - 1)\n    tree(n - 1)\ntree(2)`,
      "def walk(n, seen):\n    if n in seen:\n        return seen\n    seen.add(n)\n    walk(1 - n, seen)\n    return seen\nprint(walk(0, set()))",
      "g = [1, 1, 0]\ndef sink(i):\n    if not g[i]:\n        return 0\n    g[i] = 0\n    sink(i + 1)\n    return 1\nprint(sink(0))",
      "def find(n):\n    if n == 0:\n        return [0]\n    path = find(n - 1)\n    if path:\n        return path + [n]\nprint(find(2))",
      "found = []\ndef go(n):\n    if n == 0:\n        found.append(n)\n        return True\n    go(n - 1)\n    if found:\n        return True\n    return False\nprint(go(1))",
      "def f(n):\n    return n\nclass A:\n    def f(self, n):\n        if n:\n            return 1\n        f(n)\nprint(A().f(0))",
    ],
  },
  "a choice that is not compared": {
    caught: [
      ["alwaysTrue", 'x = "a"\nif ▸x == "W" or "v":\n    print(1)\nprint(2)', "2"],
      ["alwaysTrue", "x = 5\nprint(▸x == 1 or 2 or -3)", "False"],
      ["alwaysTrue", 'WALL = "#"\nEDGE = "+"\nx = " "\nprint(▸x == WALL or EDGE)', "False"],
      ["alwaysTrue", 'if ▸"W" or "v" in "abc":\n    pass'],
      ["bareChoice", 'x = "v"\nif ▸x != "W" and "v":\n    print(1)\nprint(2)', "2"],
      ["choiceInBrackets", 'print("v" == (▸"W" or "v"))'],
      ["isValue", 'x = "a"\nprint(▸x is not "a")', "False"],
      ["unusedComparison", "x = 1\n▸x == 0\nprint(x)", "0"],
    ],
    fine: [
      'x = "a"\nif x == "W" or x == "v" or x in "ab":\n    pass',
      'x = ""\nname = x or "Ada"\nprint((x or "y") == "y")',
      'x = 1\nprint(x == 1 and "one" or "many", x == 2 or "no")',
      "x = 1\nDEBUG = 1\nif x == 2 or DEBUG or True:\n    print(x is None, x is True)",
    ],
  },
  "a function that is not called": {
    caught: [
      ["uncalled", `${TURTLE}▸t.penup\nprint(t.isdown())`, "False"],
      ["uncalled", `${TURTLE}▸t.forward`],
      ["uncalled", "from turtle import *\n▸penup\nprint(isdown())", "False"],
      ["uncalled", "def main():\n    print(1)\n▸main", "1"],
      ["uncalled", 'if ▸"a".isdigit:\n    print(1)\nprint(2)', "2"],
      ["uncalledClass", "import turtle\nt = ▸turtle.Turtle\nt.penup()\nprint(t.isdown())", "False"],
      [
        "uncalledClass",
        "from turtle import Turtle\ndef lift(pen):\n    pen.penup()\nt = ▸Turtle\nlift(t)",
        "",
      ],
      ["overwrittenFunction", `${TURTLE}▸t.pensize = 3\nprint(t.width() == 3)`, "True"],
    ],
    fine: [
      `${TURTLE}lift = t.penup\nlift()\nfor move in (t.forward, t.left):\n    move(9)`,
      "import turtle\nmake = turtle.Turtle\nt = make()\nBase = turtle.Turtle\nclass Pen(Base):\n    pass",
      `${TURTLE}try:\n    t.penup\nexcept AttributeError:\n    pass`,
      `${TURTLE}t.speed = 3\nt.forward(t.speed)`,
      "class A:\n    @property\n    def up(self):\n        print(1)\nA().up\nx = 1\nx",
    ],
  },
  "a default that calls share": {
    caught: [
      [
        "sharedDefault",
        "def f(n, seen=▸[]):\n    seen.append(n)\n    return seen\nf(1)\nprint(f(2))",
        "[2]",
      ],
      [
        "sharedDefault",
        'def f(n, *, seen=▸{}):\r\n\t"""Doc."""\r\n\tseen[n] = 1\r\n\tprint(len(seen))\r\nf(1)\r\nf(2)',
        "1|1",
      ],
      [
        "sharedDefault",
        "def f(n, seen=▸set()):\n    seen.add(n)\n    if n:\n        f(n - 1)\nf(1)",
      ],
    ],
    fine: [
      "def f(n, path=[]):\n    return path + [n]\nf(1)",
      "def f(n, path=[]):\n    path = list(path)\n    path.append(n)\nf(1)",
      "def f(n, known={}):\n    if n not in known:\n        known[n] = n\n    return known[n]\nf(1)",
      "def f(n, seen=[]):\n    seen.append(n)\nf(1, [])",
      "def solve():\n    def go(n, seen=[]):\n        seen.append(n)\n    go(1)\nsolve()",
    ],
  },
  "a tuple against a list": {
    caught: [
      ["tupleAndList", "def f(i, j):\n    return ▸(i, j) in [[0, 1]]"],
      [
        "tupleAndList",
        "seen = []\nseen.append([0, 1])\nfor i in 1, 2:\n    ▸(0, i + 1) not in seen",
      ],
      ["tupleAndList", "route = [[(0, 1)]]\ncell = [0, 1]\nprint(▸cell in route[0])"],
      ["tupleAndList", "goal = (0, 1)\nr, c = goal\nprint(▸[r, c] == goal)"],
      ["tupleAndList", "path = [[0, 1]]\nprint(▸path[-1] != (0, 1))"],
      ["tupleAndList", "goal = (0, 1)\ncell = [0, 1]\nprint(▸cell == goal)"],
    ],
    fine: [
      "seen = [(0, 1)]\ncell = (0, 1)\nprint(cell in seen, (1, 1) in seen, cell == seen[0], cell in [])",
      "mixed = [[0, 1], (0, 1)]\nprint((0, 1) in mixed)",
      "cell = [0, 1]\nprint(cell == (0, 1) or cell == [0, 1], tuple(cell) == (0, 1))",
      'print("(0, 1) == [0, 1] is", (0, 1) == [0, 1])',
    ],
  },
};

describe.each(Object.entries(KINDS))("%s", (_, { caught, fine }) => {
  test.each(caught)("%s: %j", async (name, sketch, printed) => {
    const { warnings } = await run(sketch);
    expect(warnings).toHaveLength(1);
    expectAtMark(warnings[0], sketch, name);
    await expectFix(warnings[0], sketch, printed);
  });

  test.each(fine)("is silent about %j", async (sketch) => {
    const { status, problem, warnings } = await run(sketch);
    expect({ status, problem, warnings }).toEqual({ status: "done", warnings: [] });
  });
});

describe("a run-time check", () => {
  test("names the value, and stays when the run fails", async () => {
    const { status, warnings } = await run(`${GRID}r = c = 0\ng[r][c - 1] / 0`);
    expect(status).toBe("error");
    expect(translate(warnings[0].message, "en")).toMatch(/^`c - 1` is -1 here.*of `g\[r\]`/);
  });

  test("runs none of the sketch's code twice or out of order, and adds no variable", async () => {
    const { printed } = await run(`
class Loud:
    def __sub__(self, other):
        print("sub")
        return -1
    def __getitem__(self, index):
        print("item", index)
        return self
    def __eq__(self, other):
        print("eq")
    @property
    def grid(self):
        print("grid")
        return self
def f(a, r, type=None, int=None):
    a.grid[a - 1][r - 1]
    print(a == r, (r, r) == a[r], sorted(locals()))
f(Loud(), 0)`);
    expect(printed).toBe(
      "grid|sub|item -1|item -1|eq|item 0|eq|None None ['a', 'int', 'r', 'type']",
    );
  });

  test.each([
    ["r = 'a'\ng[r - 1][r]", "unsupported operand type(s) for -: 'str' and 'int'"],
    ["r = None\ng[r][r]", "list indices must be integers or slices, not NoneType"],
    ["r = 5\ng[r][c]", "list index out of range"],
    ["r = 0\n(r, r) in r", "argument of type 'int' is not a container or iterable"],
  ])("leaves the error of %j as it is", async (code, error) => {
    const { problem } = await run(GRID + code);
    expect(problem.message.values.error.split(": ").slice(1).join(": ")).toBe(error);
  });
});
