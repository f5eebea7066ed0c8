import fc from "fast-check";
import { expect, test } from "vitest";
import { readSketch } from "../../src/course/files.ts";
import { QUESTIONS } from "../../src/languages/python/service/questions.ts";
import { findParameter } from "../../src/reference/card.ts";

/** Asks about the place of the `|`. */
const ask = (question, code, ...more) =>
  QUESTIONS[question](code.replace("|", ""), code.indexOf("|"), ...more);

const namesAt = (code) => ask("findSuggestions", code).map(({ name }) => name);

const WALKER = `import turtle
class Walker(turtle.Turtle):
    """Walks about."""
    def __init__(self, pace):
        super().__init__()
        self.trail = []
    def hop(self, far, high=2):
        pass
`;

test.each([
  ["fo|", "for", "forward"],
  ["in|", "input", "make_board"],
  ["import turtle\n|", "turtle", "forward"],
  ["import turtle\nturtle.|", "Screen", "print"],
  ["import turtle as tt\ntt.|\nprint(1)", "bgcolor", "make_board"],
  ["import turtle as tt\n|", "tt", "turtle"],
  ["from turtle import *\nfo|", "forward", "paint"],
  ["from turtle import left, forward as go\n|", "go", "forward"],
  ["from turtlemaze import make_board\n|", "make_board", "pick_cell"],
  ["from turtlemaze import (param,\n    |)", "given_route", "forward"],
  ["import |", "turtlemaze", "for"],
  ["from tu|", "turtle", "tuple"],
  ["import turtle\nt = turtle.Turtle()\nt.|", "forward", "bgcolor"],
  ["from turtle import Screen\ns = Screen()\ns.|", "bgcolor", "forward"],
  ["import turtle\nturtle.Turtle().screen.|", "tracer", "forward"],
  ["import turtle\nturtle.pos().|", "rotate", "append"],
  ["import random, math\nrandom.|", "shuffle", "sqrt"],
  ["import random, math\nif math.|\n", "sqrt", "shuffle"],
  ["from turtlemaze import *\nmaze = load_maze()\nmaze.|", "is_road", "isRoad"],
  ["from turtlemaze import *\nroute = given_route()\nroute[0][1].|", "append", "add"],
  ["from collections import deque\nqueue = deque()\nwhile queue:\n    queue.|", "popleft", "sort"],
  ["grid = [[0] * 3 for _ in range(3)]\ngrid[0].|", "append", "add"],
  ["a, b = [], set()\nb.|", "add", "append"],
  [
    "import collections, turtlemaze\nturtlemaze.show_list(collections.deque()).|",
    "popleft",
    "sort",
  ],
  ["steps = {'U': []}\nsteps.|", "items", "append"],
  ["for word in input().split():\n    word.|", "upper", "append"],
  ["def f(names: list[str]):\n    names[0].|", "upper", "append"],
  ["import turtle\ndef square(n, t):\n    t.|\nsquare(1, turtle.Pen())", "forward", "append"],
  ["def make():\n    return {}\nmake().|", "get", "append"],
  [`${WALKER}    def run(self):\n        self.|`, "forward", "pace"],
  [`${WALKER}    def run(self):\n        self.trail.|`, "append", "forward"],
  [`${WALKER}    def run(self):\n        super().|`, "forward", "hop"],
  [`${WALKER}    def run(self):\n        |`, "self", "hop"],
  [`${WALKER}Walker(1).|`, "trail", "far"],
  ["def f(a):\n    b = 1\ndef g(c):\n    |", "c", "b"],
  ["def f():\n    global n\n    n = m = 1\n|", "n", "m"],
  ["[r for r, c in []]\nfor (i, j) in []: pass\n|", "j", "r"],
  ["with f() as file:\n    |", "file", "f"],
  ["size = 1\nsi| = 2", "size", "si_"],
  ["行，列 = 1, 2\nprint（|", "列", "行，列"],
])("at %j, %s is suggested and %s is not", (code, wanted, unwanted) => {
  expect(namesAt(code)).toContain(wanted);
  expect(namesAt(code)).not.toContain(unwanted);
});

test.each([
  "def fo|",
  "def f(a, le|):",
  "class Tu|",
  "for r| in x: pass",
  "import turtle as t|",
  "turtle.|",
  "import turtle\nturtle = 3\nturtle.|",
  "import os\nos.|",
  "a = b\nb = a\na.|",
  "class A(A): pass\nA().|",
  "def f(): return f()\nf().|",
])("nothing is suggested at %j", (code) => {
  expect(namesAt(code)).toEqual([]);
});

test("the sketch's own names rank first, and hide ours", () => {
  const code = "from turtle import *\ndef left(): pass\n|";
  const suggestions = ask("findSuggestions", code);
  const originsOf = (name) =>
    suggestions.flatMap((each) => (each.name === name ? each.origin : []));
  expect(["left", "right", "rt", "while", "chr"].flatMap(originsOf)).toEqual([
    "own",
    "reference",
    "alias",
    "keyword",
    "standard",
  ]);
  expect(ask("describeSuggestion", code, "left").example).toBeUndefined();
  expect(ask("describeSuggestion", code, "rt").example).toContain("right(90)");
});

test.each([
  [
    'def hop(far, high=2):\n    """Jumps\n    up.\n\n    More."""\n|hop(1)',
    "hop",
    ["far", "high=2"],
    "Jumps up.",
  ],
  ["# Jumps.\ndef |hop(*far): pass", "hop", ["*far"], "Jumps."],
  [`${WALKER}|Walker(1)`, "Walker", ["pace"], "Walks about."],
  [`${WALKER}Walker(1).|hop(1)`, "hop", ["far", "high=2"], undefined],
  ["import turtle as tt\ntt.|fd(1)", "fd", ["distance"], expect.stringContaining("Moves")],
  [
    "from turtlemaze import |make_board",
    "make_board",
    ["rows", "cols"],
    expect.stringContaining("tuple"),
  ],
])("hovering in %j describes %s", (code, name, parameters, words) => {
  const { signatures, description } = ask("findHover", code).card;
  expect([signatures, description?.en]).toEqual([[{ name, parameters }], words]);
});

test("hovering gives a variable's type, and nothing where nothing is known", () => {
  const { from, to, card } = ask("findHover", "seen = set()\nse|en");
  expect([from, to, card.signatures]).toEqual([13, 17, [{ name: "seen", type: "set" }]]);
  for (const code of ["|forward(1)", "f(|min=1)", "n = 1\n|n", '"|len"', "# |len"])
    expect(ask("findHover", code)).toBeUndefined();
});

test.each([
  ["paint(|)", "r"],
  ["paint(1, |", "c"],
  ["paint(max(1, 2), [3, 4|])", "c"],
  ["paint(1, len(|))", "items"],
  ["paint(1,\n      2,  # here\n      |)", "color=None"],
  ["print(1, 2, |)", "*values"],
  ['print(1, end="|")', 'end="\\n"'],
  ['param("a", 1, max=|)', "max=None"],
  ['param("a", 1, |)', undefined],
])("the hint at %j marks %s", (code, parameter) => {
  const { card, argument } = ask("findHint", `from turtlemaze import *\n${code}`);
  const [signature] = card.signatures;
  expect(signature.parameters[findParameter(signature, argument)]).toBe(parameter);
});

test.each(["len([])|", "len([]) |", "len|([])", "def len(|):", "class A(len|):", "unknown(|)"])(
  "there is no hint at %j",
  (code) => expect(ask("findHint", code)).toBeUndefined(),
);

test("no half-typed sketch makes a question fail", () => {
  const whole = WALKER + readSketch("lessons/01-carve-a-maze/carve/solution.py", "en");
  const place = fc.nat(whole.length);
  const typed = fc.constantFrom(
    "",
    ".",
    "(",
    "[",
    ",",
    ":",
    "=",
    '"',
    " as ",
    "import ",
    "lambda ",
    "\n",
  );
  fc.assert(
    fc.property(place, fc.nat(60), typed, (from, gap, text) => {
      const code = `${whole.slice(0, from)}${text}|${whole.slice(from + gap)}`;
      ask("findHover", code);
      ask("findHint", code);
      const names = namesAt(code);
      expect(new Set(names).size).toBe(names.length);
    }),
    { seed: 1, numRuns: 100 },
  );
});
