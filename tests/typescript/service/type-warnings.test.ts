import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { readSketch } from "../../../src/course/files.ts";
import { translate } from "../../../src/messages/message.ts";
import { LOCALES } from "../../../src/messages/text.ts";
import { ENTRIES } from "../../../src/reference/groups.ts";
import { analyse, NAMES_FILE } from "../../../src/languages/typescript/service/project.ts";
import { findTypeWarnings } from "../../../src/languages/typescript/service/type-warnings.ts";

const wordsAbout = (source) =>
  findTypeWarnings(source).map(
    ({ message, place }) => `${place.line}: ${translate(message, "en")}`,
  );

test("the generated declarations are valid TypeScript", () => {
  const { service } = analyse("");
  const errors = [
    ...service.getSyntacticDiagnostics(NAMES_FILE),
    ...service.getSemanticDiagnostics(NAMES_FILE),
  ];
  expect(errors.map(({ messageText }) => messageText)).toEqual([]);
});

test("no sketch of the course gets a warning, in either locale", () => {
  const files = readdirSync("lessons", { recursive: true }).filter(
    (file) => file.endsWith(".ts") && !/(^|[\\/])(wrong[\\/]|check\.ts$)/.test(file),
  );
  expect(files.length).toBeGreaterThan(100);
  const found = files.flatMap((file) => {
    const sources = new Set(LOCALES.map((locale) => readSketch(`lessons/${file}`, locale)));
    return [...sources].flatMap(wordsAbout).map((words) => `${file}:${words}`);
  });
  expect(found).toEqual([]);
});

test("no example of the reference gets a warning", () => {
  expect(ENTRIES.flatMap(({ example }) => wordsAbout(example))).toEqual([]);
});

test.each([
  ['forward("far");', "type.wantsNumber", '"far"'],
  ['const n = input("?");\ncircle(1);\nforward(n);', "type.wantsNumber", "n"],
  ["Math.min([3, 1, 2]);", "type.wantsNumber", "[3, 1, 2]"],
  ['function f(n: number) {}\nf("1");', "type.wantsNumber", '"1"'],
  ["shape(3);", "type.wantsText", "3"],
  ["random.shuffle(5);", "type.wantsArray", "5"],
  ["decorate(5);", "type.wantsFunction", "5"],
  ["pencolor(true);", "type.wantsOther", "true"],
  ["forward();", "type.tooFew", "forward"],
  ["print(random.randint(6));", "type.tooFew", "randint"],
  ["forward(1, 2, 3);", "type.tooMany", "2, 3"],
  ["Math.round(2.55, 1);", "type.tooMany", "1"],
  ["function f(a) {}\nf(1, f(2));", "type.tooMany", "f(2)"],
  ["const q = [];\nq.pop(0);", "type.takesNothing", "0"],
  ["const seen = new Set();\nprint(seen.length);", "type.noMember", "length"],
  ["const maze = loadMaze();\nmaze.isroad(1, 1);", "type.noMember", "isroad"],
  ["const a = [1];\nprint(a.length());", "type.notAFunction", "length"],
  ["print(xcor * 2);", "type.notCalled", "xcor"],
  ["if (xcor > 2) home();", "type.notCalled", "xcor > 2"],
  ["setx(ycor);", "type.notCalled", "ycor"],
  ["print([0] * 5);", "type.arrayAsNumber", "[0]"],
  ['print("-" * 5);', "type.textAsNumber", '"-"'],
  ["if (input() === 5) home();", "type.textIsNoNumber", "input() === 5"],
  ['if (isdown() === "true") home();', "type.neverEqual", 'isdown() === "true"'],
  ['let n: number = "a";', "type.annotation", "n"],
  ["const n = 1;\nif (n > 1) n = 2;", "type.constant", "n"],
])("%j gets %s, on its last line", (source, key, marked) => {
  const found = findTypeWarnings(source).map(({ message, place: { line, from, to } }) => [
    message.key,
    line,
    source.slice(from, to),
    LOCALES.some((locale) => translate(message, locale).includes("undefined")),
  ]);
  expect(found).toEqual([[key, source.split("\n").length, marked, false]]);
});

test.each([
  "const p = {}; p.x = 1; print(p.x);",
  'const p = { x: 1 }; p["y"] = 2; for (const k of "z") p[k] = 3; print(p.y, p.z);',
  'const p = { x: "" }; p.x = 5; forward(p.x);',
  "const t = Turtle(); t.score = 0; t.score++; print(t.score);",
  "const t = Turtle(); Object.assign(t, { score: 1 }); print(t.score);",
  "Array.prototype.last = function () { return this.at(-1); }; print([1].last());",
  'const a = [1]; a.push("x"); print(a[1].length, a.pop().length, a.includes("x"));',
  'const a = ["x"]; a.push(5); forward(a[1]); forward(a.at(-1)); for (const n of a) forward(n);',
  'const [name, size] = ["a", 5]; forward(size); print(name.length);',
  'const m = new Map([["a", "b"]]); m.set(1, 2); forward(m.get(1));',
  'let x = 0; x = "a"; print(x.length, x === "a");',
  "let n = input(); n = Number(n); forward(n);",
  'let a = "x", b = 1; [a, b] = [b, a]; forward(a);',
  "let f = () => 1; f = (n) => n; f(2);",
  "const p = [1, 2]; goto(...p); goto(p); paint(...p); paint(...p, 'red'); loadMaze().isRoad(...p);",
  "function f(a, b) { return b === undefined ? a : b; } f(1);",
  "function f(a, b) {} forward(f(1));",
  'function f(a = 0) { return a; } f("x");',
  "function f() { return arguments.length; } f(1, 2);",
  "dot(); pensize(); circle(5); paint(1, 1); input(); random.seed(); pickCell('a'); param('n');",
  "circle(50, 90, { steps: 3 }); teleport(1, { y: 2 }); teleport([1, 2], { fill_gap: true });",
  'write("a", true, { align: "center" }); write(5, 1); Turtle("arrow", { visible: false });',
  'numinput("", "?", 5, { minval: 1 }); screensize(1, 1, { bg: "red" }); goto([1, 2], null);',
  'param("n", null); pickCell("a", "1 2"); random.choice("abc"); random.shuffle(new Uint8Array(3));',
  'print(parseInt(2.5), isNaN("a"), "5".padStart(2, 0), input() * 2, true + 1, input() == 5);',
  "const mode = 1; if (mode === 2) home();",
  "const name = 1, width = 2; function left(a, b) {} left(name, width);",
  "class Walker extends Turtle { constructor() { super(); this.n = 1; } go() { this.fd(this.n); } }",
  "const a = new Set([1]); print(a.union(a), a.values().toArray(), Math.f16round(1));",
  "forward(",
])("%j gets no warning", (source) => {
  expect(wordsAbout(source)).toEqual([]);
});
