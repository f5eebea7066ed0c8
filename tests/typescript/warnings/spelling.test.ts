import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readText } from "../../../src/course/package.ts";
import { compile } from "../../../src/languages/typescript/compiler/compile.ts";
import { run } from "../../support/sketch.ts";
import { detectedIn } from "./detected.ts";

/** Names that a sketch of the lessons has, and that are like many another. */
const OWN = `let rows, cols, cells, walls, paths, text, seed, round, side, list, track, star, row1,
  visited, neighbours, directions, currentR, drawWall, 行数列表;\n`;

function suggestionsFor(source) {
  return detectedIn(source)
    .map(({ message }) => message)
    .filter(({ key }) => key === "warning.misspelt")
    .map(({ values }) => values.better);
}

const usesOf = (name) => [
  `${name}[0][1] = 1;`,
  `${name}.push(1);`,
  `print(${name});`,
  `${name}();`,
];

describe("a name that is not declared", () => {
  test.each(
    `parent path queue stack seen visit cell row col next found size grid dist wall node tree point
     cost start goal steps trace light lift clean lock row2 currentC drawCell unvisited neighbour
     direction open reading setting 列数列表`.split(/\s+/),
  )("`%s` is a word of its own", (name) => {
    expect(usesOf(name).flatMap((use) => suggestionsFor(OWN + use))).toEqual([]);
  });

  test.each([
    ["foward(1)", "forward"],
    ["fowrad(1)", "forward"],
    ["forword(1)", "forward"],
    ["foreward(1)", "forward"],
    ["pirnt(1)", "print"],
    ["prnit(1)", "print"],
    ["printt(1)", "print"],
    ["Print(1)", "print"],
    ["rigth(1)", "right"],
    ["rught(1)", "right"],
    ["lef(1)", "left"],
    ["circel(1)", "circle"],
    ["pencolour(1)", "pencolor"],
    ["colour(1)", "color"],
    ["penDown()", "pendown"],
    ["pen_up()", "penup"],
    ["beginFill()", "begin_fill"],
    ["setheadding(1)", "setheading"],
    ["makeBorad(1, 1)", "makeBoard"],
    ["pendwon", "pendown"],
    ["[1].forEach(pirnt)", "print"],
    ["randon.choice([1])", "random"],
    ["consol.log(1)", "console"],
    ["array.from([1])", "Array"],
    ["new set()", "Set"],
    ["print(ture)", "true"],
    ["print(flase)", "false"],
    ["print(infinity)", "Infinity"],
    ["visted[0]", "visited"],
    ["vistied = 1", "visited"],
    ["print(Rows)", "rows"],
    ["print(rwos)", "rows"],
    ["neighbors.push(1)", "neighbours"],
    ["function f() { retrun; }", "return"],
    ["function f() { retrun [1, 2]; }", "return"],
    ["for (;;) { if (rows) braek }", "break"],
    ["cosnt [r, c] = [1, 2]", "const"],
    ["let hieght; print(height)", "hieght"],
    ["let qeue; queue.push(1)", "qeue"],
  ])("`%s` is a slip for %s", (code, meant) => {
    expect(suggestionsFor(`${OWN}${code};`)).toEqual([meant]);
  });

  test.each(["array.length", "array.push(1)", "map[0]", "pencolor(colour)", "color(black)"])(
    "`%s` is not taken for a built-in that could not stand there",
    (code) => expect(suggestionsFor(code)).toEqual([]),
  );

  test("no name that a lesson declares is taken for a built-in", () => {
    const names = readdirSync("lessons", { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".ts") && !file.endsWith("check.ts"))
      .flatMap((file) => readText(`lessons/${file}`).match(/(?<=\b(let|const) )\w+/g) ?? []);
    expect(names).toContain("parent");
    const isMistaken = (name) =>
      suggestionsFor(`${name}[0]; ${name}.at(0); print(${name});`).length;
    expect([...new Set(names)].filter(isMistaken)).toEqual([]);
  });

  test("`parent` is to be declared", async () => {
    const { message, problem } = await run("parent[0] = [1, 2];");
    expect(message).toMatch(/^`parent` is not defined\. .*declare it with `let`/);
    expect(problem.fix).toBeUndefined();
  });
});

test.each([
  ["[1].top()", undefined],
  ["[1].max()", undefined],
  ["[1].psuh(2)", "push"],
  ["[1].indexof(2)", "indexOf"],
  ["tt.pencolour()", "pencolor"],
])("the member in `%s` is taken for %s", async (code, meant) => {
  const { problem } = await run(code);
  expect(problem.message.values.better).toBe(meant);
});

describe("a keyword that keeps a sketch from parsing", () => {
  test.each([
    ["fucntion", "function", "% tree(n) {\n  forward(n);\n}"],
    ["funtion", "function", "% tree(n) {}"],
    ["Function", "function", "% tree(n) {}"],
    ["retrun", "return", "function f(n) {\n  if (n < 1) % true;\n}"],
    ["cosnt", "const", "% size = 5;"],
    ["cosnt", "const", "for (% n of [1]) {}"],
    ["Let", "let", "% size = 5;"],
    ["If", "if", "% (1 < 2) {}"],
    ["whlie", "while", "%(false){}"],
    ["esle", "else", "if (1 < 2) {\n} % {\n}"],
    ["For", "for", "% (let i = 0; i < 4; i++) {}"],
    ["nwe", "new", "const seen = % Set();"],
  ])("`%s` is marked, and mended to %s", (name, better, pattern) => {
    const { message, place, fix } = compile(pattern.replace("%", name)).problem;
    const range = { from: pattern.indexOf("%"), to: pattern.indexOf("%") + name.length };
    expect(message).toEqual({ key: "syntax.misspeltKeyword", values: { name, better } });
    expect(place).toMatchObject(range);
    expect(fix.changes).toEqual([{ ...range, insert: better }]);
  });

  test("the first of two is found", () => {
    expect(compile("cosnt a = 1;\nLet b = 2;").problem.message.values.name).toBe("cosnt");
  });

  test.each(["left size;", "let cost;\ncost size = 1;", "print(fro 1);", "tree.Let size;"])(
    "`%s` has another fault",
    (code) => expect(compile(code).problem.message.key).not.toBe("syntax.misspeltKeyword"),
  );
});

test.each([
  ['pencolor("gren")', "green"],
  ['fillcolor("light bleu")', "lightblue"],
  ['makeBoard(1, 1); paint(0, 0, "purpel")', "purple"],
  ['pencolor("#ff00")', undefined],
])("the colour in `%s` is taken for %s", async (code, meant) => {
  const { problem } = await run(code);
  expect(problem.message.values.better).toBe(meant);
});
