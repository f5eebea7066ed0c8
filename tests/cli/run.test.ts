import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { asJson, fileWith, folder, start, turtleMaze } from "./command.ts";

test("--json prints the documented object", async () => {
  const sketch = fileWith(`print("hi"); color("Red", "blue"); pensize(2);
    begin_fill(); goto(10, 0); goto(10, 10); end_fill(); dot(5, "green");`);
  expect(await asJson("run", sketch)).toEqual({
    exit: 0,
    status: "done",
    output: ["hi"],
    error: null,
    warnings: [],
    segments: [
      [0, 0, 10, 0, "red", 2],
      [10, 0, 10, 10, "red", 2],
    ],
    fills: [
      {
        color: "blue",
        points: [
          [0, 0],
          [10, 0],
          [10, 10],
        ],
      },
    ],
    dots: [[10, 10, 5, "green"]],
  });
});

test.each([
  ["print(1);\n  oops();", { status: "error", output: ["1"], error: { line: 2, column: 3 } }],
  ["print(1);\nlet = ;", { status: "error", output: [], error: { line: 2 } }],
  [
    "fd(1);\nconst f = () => f(); f();",
    { status: "limit", error: { line: 2 }, segments: [[0, 0, 1, 0, "black", 1]] },
  ],
  ['input("Name?");', { status: "needs-input", error: null }],
])("--json prints one object for %j, and exits with 1", async (source, report) => {
  expect(await asJson("run", fileWith(source))).toMatchObject({ exit: 1, ...report });
});

test.each([
  ["print(random.random());", ["--seed", "42"], "0.6394267984578837"],
  ["print(random.random());", ["--seed", "-42"], "0.6394267984578837"],
  [
    'print([param("n", 1), param("s", "")]);',
    ["--param", "n=-2", "--param", "s=a=1"],
    '[-2, "a=1"]',
  ],
  ['makeBoard(5, 5); print(pickCell("start"));', ["--param", "start=3,4"], "[3, 4]"],
  ["print([input(), input()]);", ["--input", "迷宫", "--input", ""], '["迷宫", ""]'],
  ['print("100%s %d", 1);', [], "100%s %d 1"],
])("%s with %j", async (source, options, line) => {
  const result = await turtleMaze("run", fileWith(source), ...options);
  expect(result).toEqual({ status: 0, stdout: `${line}\n`, stderr: "" });
});

test.each([
  ["\n  oops();", [], 1, /^file \d+\.ts:2:3: `oops` is not defined/],
  ['input("Name?");', [], 1, /asks "Name\?".*--input/],
  ["", ["--param", "rows=3"], 0, /reads no param or marker "rows"/],
])("tells what is wrong with %j on standard error", async (source, options, status, words) => {
  const result = await turtleMaze("run", fileWith(source), ...options);
  expect(result).toEqual({ status, stdout: "", stderr: expect.stringMatching(words) });
});

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-16LE", (text) => Buffer.from(text, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(text, "utf16le").swap16()],
])("reads a sketch and a maze in %s with a BOM and CRLF", async (_, encode) => {
  const sketch = fileWith(encode('\ufeffprint("迷", loadMaze().exit);\r\n\r\n oops;\r\n'));
  const maze = fileWith(encode("\ufeff#S#\r\n# #\r\n#E#\r\n"));
  const report = await asJson("run", sketch, "--maze", maze);
  expect(report).toMatchObject({ output: ["迷 [2, 1]"], error: { line: 3, column: 2 } });
});

test("--maze chooses the maze, and a broken one is blamed by name", async () => {
  const sketch = fileWith("print(mazeText());");
  const { stdout } = await turtleMaze("run", sketch, "--seed", "7");
  expect((await turtleMaze("run", sketch, "--maze", fileWith(stdout))).stdout).toBe(stdout);

  const broken = fileWith("not a maze");
  const result = await turtleMaze("run", sketch, "--maze", broken);
  expect([result.status, result.stderr.startsWith(broken)]).toEqual([1, true]);
  expect(await asJson("run", sketch, "--maze", broken)).toMatchObject({ status: "error" });
});

test("--svg saves the picture, in which markup stays text", async () => {
  const sketch = fileWith(`write("<b>a & b</b>", { font: ['"><b>', 12, "normal"] }); fd(9); oops;`);
  const { stderr } = await turtleMaze("run", sketch, "--svg", "out.svg");
  const svg = readFileSync(join(folder, "out.svg"), "utf8");
  expect(stderr).toContain("`oops` is not defined");
  expect(svg).toMatch(/<svg.*&(lt|#60);b&(gt|#62);a &(amp|#38); b/s);
  expect(svg).not.toContain("<b>");
});

const LONG = "for (let i = 0; i < 200_000; i++) { forward(1.1); left(0.7); }";

test("a long report gets through a pipe whole", async () => {
  expect((await asJson("run", fileWith(LONG))).segments).toHaveLength(200_000);
});

test("a reader that stops early is no error", async () => {
  const child = start("run", fileWith(LONG), "--json");
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
});

test("runs a .py file as Python, with the same flags and JSON", async () => {
  const source = `\ufeffimport random, turtle
from turtlemaze import load_maze, param
print("迷", load_maze().exit, input(), random.randint(1, 100))
turtle.forward(param("side", 1))
oops
`;
  const sketch = fileWith(Buffer.from(source.replaceAll("\n", "\r\n"), "utf16le"), "py");
  const flags = ["--seed", "42", "--param", "side=30", "--input", "yes"];
  expect(await asJson("run", sketch, ...flags, "--maze", fileWith("#S#\n# #\n#E#\n"))).toEqual({
    exit: 1,
    status: "error",
    output: ["迷 (2, 1) yes 82"],
    error: { line: 5, column: 1, message: expect.stringContaining("name 'oops' is not defined") },
    warnings: [],
    segments: [[0, 0, 30, 0, "black", 1]],
    fills: [],
    dots: [],
  });
});

test.each([
  [
    "sketch.ts",
    `function grow(list, word) { list.push(word); if (list.length < 2) return grow(list, "b"); return list; }
    function fail() { throw 1; } grow([], "a"); fail();`,
    '"',
  ],
  [
    "sketch.py",
    `def grow(cells, word):
  cells.append(word)
  return grow(cells, "b") if len(cells) < 2 else cells
def fail(): 1 / 0
grow([], "a")
fail()`,
    "'",
  ],
])(
  "--calls lists the calls of %s, with their arguments as they were",
  async (name, source, quote) => {
    const file = join(folder, name);
    writeFileSync(file, source);
    const [a, b] = ["a", "b"].map((word) => quote + word + quote);
    expect((await asJson("run", file, "--calls")).calls).toEqual([
      { name: "grow", args: ["[]", a], result: `[${a}, ${b}]`, parent: null },
      { name: "grow", args: [`[${a}]`, b], result: `[${a}, ${b}]`, parent: 0 },
      { name: "fail", args: [], parent: null },
    ]);
  },
);

test("--calls shows a long value whole, and a sketch that cannot start has none", async () => {
  const long = fileWith("const f = (list) => list; print(f(Array(500).fill(1)));");
  const { calls, output } = await asJson("run", long, "--calls");
  expect([calls[0].args, [calls[0].result]]).toEqual([output, output]);
  expect(await asJson("run", fileWith("let = ;"), "--calls")).toMatchObject({ exit: 1, calls: [] });
});
