import { describe, expect, test } from "vitest";
import { translate } from "../../src/messages/message.ts";
import { expectAtMark, expectFix, run } from "./marked.ts";

/** A row is a message, a sketch and, if there is a fix, what the mended sketch prints. */
const SYNTAX_ERRORS = [
  ["missingColon", "for i in range(1)  ▸# once\n    print(i)", "0"],
  ["missingColon", "def f()▸;\n    print(1)\nf()", "1"],
  ["assignmentInTest", "x = 1\nif ▸x = 1:\n    print(x)", "1"],
  ["assignmentInTest", "x = 1\nif ▸max([x], default=0) = 1:\n    print(x)", "1"],
  ["missingParameters", "def draw▸:\n    pass"],
  ["badTarget", "x = 1\n▸x + 1 = x"],
  ["needsIndent", "if True:\n▸print(1)"],
  ["unexpectedIndent", "x = 1\n  ▸print(x)"],
  ["unevenIndent", "if True:\n    x = 1\n  ▸print(x)"],
  ["mixedTabs", "if True:\n    x = 1\n\t▸print(x)", "1"],
  ["mixedTabs", "if True:\n\tx = '''\n\ta'''\n    ▸print(len(x))", "3"],
  ["unclosedBracket", "print▸(1, abs(2)\nx = 3"],
  ["wrongBracket", "print([1, 2▸)"],
  ["unopenedBracket", "print(1)▸)"],
  ["unclosedQuote", 'print("🐢", ▸"a)'],
  ["missingComma", "print(▸1 2)"],
  ["nameAfterNumber", "x = ▸2x"],
  ["printStatement", '▸print "a", 1  # both', "a 1"],
  ["printStatement", '▸print "a",'],
  ["strayReturn", "def f():\n    pass\n'迷宫🐢'; ▸return 1"],
  ["strayBreak", "def f():\n    ▸break"],
  ["strayElse", "if True:\n    pass\nx = 1\n▸else:\n    pass"],
  ["elseWithTest", "if True:\n    pass\nelse ▸1 > 2:\n    pass"],
  ["lateGlobal", "def f():\n    n = 1\n    ▸global n"],
  ["globalParameter", "def f(n):\n    ▸global n"],
  ["wideCharacter", 'if True▸：\n    print（"你好，🐢"，１）  # 好，', "你好，🐢 1"],
  ["wideCharacter", 'x = "🐢"\r\n\f\r\nprint(x, f"{len▸（x)}")', "🐢 1"],
  ["curlyQuote", "print(▸“a，b”, ‘c’)", "a，b c"],
  ["curlyQuote", 'print(▸"a”)', "a"],
  ["invisible", "x =▸\u30001\nprint(\u200bx)", "1"],
  ["otherSpelling", "x = 1\nif x&▸&!(x === 2):\n    print(x)", "1"],
  ["otherSpelling", "if 0:\n    pass\nelse ▸if 1:\n    print(1)", "1"],
  ["otherSpelling", "x = 1\nx++▸\nprint(x)", "2"],
  ["otherSpelling", "import math\n▸// a && b\nprint(1)", "1"],
  ["needlessWord", "import math\nlet ▸x = 1\nprint(x)", "1"],
  ["braces", "import math\nif 1 > 0 ▸{\n    print(1)\n}"],
  ["countingLoop", "import math\nfor (▸i = 0; i < 3; i += 1):\n    pass"],
  ["error", "x = 1 +▸"],
];

const RUN_ERRORS = [
  ["unknownName", "size = 1\nprint('迷宫🐢', ▸sise)"],
  ["unknownName", "print(▸width)"],
  ["unknownName", "▸queue.append(1)"],
  ["exactSpelling", "row_count = 1\nprint(▸rowCount)", "1"],
  ["exactSpelling", "from turtlemaze import *\nprint(len(▸makeBoard(2, 2)))", "3"],
  ["exactSpelling", "▸from turtlemaze import makeBoard\nprint(len(makeBoard(2, 2)))", "3"],
  ["exactSpelling", "import turtle\n▸turtle.penUp()\nprint(turtle.isdown())", "False"],
  ["otherSpelling", "print(▸true)", "True"],
  ["otherSpelling", "print(▸null)", "None"],
  ["otherSpelling", "▸console.log(1)", "1"],
  ["otherSpelling", "a = []\n▸a.push(1)\nprint(a)", "[1]"],
  ["otherSpelling", "a = [0]\nprint(▸a.length)", "1"],
  ["notYetSet", "▸draw()\ndef draw():\n    pass"],
  ["otherScope", "def f():\n    total = 1\nf()\nprint(▸total)"],
  ["missingImport", '"""Doc."""\nprint(▸random.randint(1, 1), __doc__)', "1 Doc."],
  ["missingImport", "▸penup();\nprint(isdown());", "False"],
  ["missingImport", "▸tt.penup()\nprint(tt.isdown())", "False"],
  ["missingImport", "@▸cache\ndef f():\n    print(1)\nf()\nf()", "1"],
  ["renamedImport", "print(len(▸makeBoard(2, 2)))", "3"],
  ["needsPrefix", "import math\nprint(▸sqrt(4))", "2.0"],
  ["needsTurtle", "import turtle\nt = turtle.Turtle()\n▸forward(1)"],
  ["noTurtle", "import turtle\n▸t.forward(1)"],
  ["needsGlobal", "count = 0\ndef f():\n    ▸count += 1\nf()\nprint(count)", "1"],
  [
    "needsGlobal",
    "def f():\n    n = 0\n    def g():\n        n = ▸n + 1\n    g()\n    print(n)\nf()",
    "1",
  ],
  ["unsetLocal", "def f():\n    if False:\n        n = 1\n    return ▸n\nf()"],
  ["noAttribute", "▸(1, 2).append(3)"],
  ["hiddenModule", "from random import *\n▸random.randint(1, 2)"],
  ["noModule", "▸import numpy"],
  ["noModule", "▸import js"],
  ["noWindows", "▸import tkinter"],
  ["noWindows", "▸import pygame"],
  ["noFiles", "▸open('maze.txt')"],
  ["noneValue", "path = None\n▸path.append(1)"],
  ["noneValue", "path = None\n▸path[0]"],
  ["noneValue", "path = None\nfor p in ▸path:\n    pass"],
  ["noneSomewhere", "▸len(None)"],
  ["noneReturned", "def f():\n    pass\n▸2 * f()"],
  ["functionAsValue", "import random\n▸random.random < 0.5"],
  ["floatIndex", "grid = 'abc'\nn = 3\nprint(▸[*grid][n / 2])", "b"],
  ["floatIndex", "grid = [0]\nn = 0 / 2\n▸grid[n]"],
  ["floatCount", "▸range(4 / 2)"],
  ["pairAsIndex", "g = [[7]]\nprint(▸g[0, 0])", "7"],
  ["textAndNumber", "▸'a' + 1"],
  ["textAsNumber", "▸'3' > 1"],
  ["textAsNumber", "▸range('3')"],
  ["numberAndList", "▸1 + [2]"],
  ["numberHasNoLength", "▸len(1)"],
  ["blank", "print(1 + ▸____)"],
  ["listAndItem", "▸[] + (0, 1)"],
  ["numberAsList", "for i in ▸3:\n    pass"],
  ["indexedNumber", "a = [0]\n▸a[0][0]"],
  ["unchangeable", "s = 'a'\n▸s[0] = 'b'"],
  ["listAsKey", "▸set().add([0, 1])"],
  ["appendPair", "▸[].append(0, 1)"],
  ["argumentCount", "def f(a, b):\n    pass\n▸f(1)"],
  ["missingSelf", "class A:\n    def f():\n        pass\n▸A().f()"],
  ["classAsInstance", "class A:\n    def f(self):\n        pass\na = A\n▸a.f()"],
  ["notAFunction", "max = 1\n▸max(1, 2)"],
  ["calledModule", "import random\n▸random()"],
  ["missingOperator", "moves = [▸(0, 1) (1, 0)]"],
  ["notAnInteger", "▸int('3 4')"],
  ["notANumber", "▸float('a')"],
  ["noneSomewhere", "▸r, c = print()"],
  ["unpacking", "▸r, c = '3,4'.split()"],
  ["notInList", "▸[].remove(1)"],
  ["nothingToTake", "▸[].pop()"],
  ["nothingToTake", "import random\n▸random.choice([])"],
  ["indexRange", "a = [0]\n▸a[len(a)]"],
  ["indexInEmpty", "a = []\n▸a[0] = 1"],
  ["indexOutside", "a = [0]\ni = 7\n[▸a[i] for i in range(2)]"],
  ["missingKey", "▸{}[0, 1]"],
  ["tooDeep", "import sys\nsys.setrecursionlimit(50)\ndef f():\n    ▸f()\nf()"],
  ["zeroDivision", "▸1 % 0"],
  ["error", "▸raise IndexError('index out of range')"],
  ["error", "▸eval('1 +')"],
];

test.each([...SYNTAX_ERRORS, ...RUN_ERRORS])("%s: %j", async (name, sketch, printed) => {
  const { status, problem } = await run(sketch);
  expect(status).toBe("error");
  expectAtMark(problem, sketch, name);
  expect(problem.language).toBeUndefined();
  await expectFix(problem, sketch, printed);
});

describe("a message", () => {
  const linesOf = async (sketch, locale = "en") =>
    translate((await run(sketch)).problem.message, locale).split("\n");

  test.each([
    ["size = 1\nsise", "NameError: name 'sise' is not defined. Did you mean: 'size'?"],
    ["[].apend", "AttributeError: 'list' object has no attribute 'apend'. Did you mean: 'append'?"],
    ["whille True:\n    pass", "SyntaxError: invalid syntax. Did you mean 'while'?"],
    ["if True\n    pass", "SyntaxError: expected ':'"],
    ["class Lost(Exception):\n    pass\nraise Lost('{name} <b>')", "Lost: {name} <b>"],
    ["eval('1 +')", "SyntaxError: invalid syntax"],
  ])("about %j starts with CPython's words in both locales", async (sketch, words) => {
    expect((await linesOf(sketch))[0]).toBe(words);
    expect((await linesOf(sketch, "zh"))[0]).toBe(words);
  });

  test("names the index and the list that it is outside", async () =>
    expect(await linesOf("g = [[0, 0]]\nr, c = 0, 1\ng[r][c + 1]")).toEqual([
      "IndexError: list index out of range",
      "The index is 2 here, but those of `g[r]` go from 0 to 1.",
    ]));

  test.each(["{}['x' * 99999]", "raise ValueError('a\\n' * 999)"])(
    "is short for %s",
    async (code) => {
      const lines = await linesOf(code);
      expect(lines.length).toBeLessThan(6);
      expect(lines.join().length).toBeLessThan(600);
    },
  );

  test("survives an error that cannot be printed", async () =>
    expect(
      await linesOf(
        "class Odd(Exception):\n    def __str__(self):\n        return 1 / 0\nraise Odd",
      ),
    ).toEqual(["Odd: <exception str() failed>"]));
});

test.each([
  "function f(n: number) {\n  // it's a tree\n  forward(n);\n}\nf(1);",
  "for (let i = 0; i < 4; i++) {\n  forward(100)\n}",
  'const color = "#f00";',
  "// 正方形，边长一百\nforward(100);",
])("%j is taken for TypeScript", async (sketch) =>
  expect((await run(sketch)).problem).toMatchObject({
    message: { key: "python.typescript" },
    language: "typescript",
  }),
);
