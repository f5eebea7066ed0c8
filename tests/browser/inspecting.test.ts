import { expect, test } from "vitest";
import {
  callsOf,
  caughtUp,
  colorAt,
  litLineOf,
  playOn,
  toggleBreakpoint,
  variablesOf,
} from "./looking.ts";
import { journey, useNotebook } from "./notebook.ts";

const open = useNotebook();

journey("a deep stack is folded, and any frame shows its own variables", async () => {
  const notebook = await open("#/playground");
  const { page } = notebook;
  await notebook.enter(`let calls = 0;
function sum(n, tag) {
  const pair = [n, n * 2];
  calls++;
  if (n > 0) return n + sum(n - 1, tag);
  return 0;
}
print(sum(99, "a"));`);
  expect(await variablesOf(notebook, "Global")).toEqual(["calls = 100"]);
  await toggleBreakpoint(notebook, 6);
  await playOn(notebook);

  const calls = await callsOf(notebook);
  expect(calls.slice(0, 2)).toEqual(['sum(0, "a") line 6', 'sum(1, "a") line 5']);
  expect(calls.slice(-4)).toEqual([
    "… 86 more calls",
    'sum(98, "a") line 5',
    'sum(99, "a") line 5',
    "sketch line 8",
  ]);
  expect(await variablesOf(notebook, "Local")).toEqual(["n = 0", 'tag = "a"', "pair = [0, 0]"]);

  await notebook.button("… 86 more calls").click();
  await page.getByRole("button", { name: /^sum\(40, "a"\)/ }).press("Enter");
  await page.getByRole("button", { name: /^pair = \[40, 80]/ }).click();
  expect(await variablesOf(notebook, "Local")).toEqual([
    "n = 40",
    'tag = "a"',
    "pair = [40, 80]",
    "0 = 40",
    "1 = 80",
  ]);
  expect(await litLineOf(notebook, "caller")).toMatch(/^if \(n > 0\)/);

  for (let i = 0; i < 3; i++) await notebook.button("Forward out of this call").click();
  await page.getByText('sum(2, "a") returned 3').waitFor();
  await notebook.seek(5);
  expect(await variablesOf(notebook, "Global")).toEqual(["calls = 1"]);
});

test("a grid and a list of cells are laid over the board, and follow the step", async () => {
  const notebook = await open("#/playground");
  await notebook.enter(`makeBoard(2, 3);
const seen = [[false, false, false], [false, false, false]];
const queue = [[1, 0]];
const other = [[1, 2, 3, 4]].map(String);
seen[0][1] = true;
queue.push([1, 2]);
seen[0][2] = true;
queue.shift();`);
  const colors = async () => {
    await caughtUp(notebook);
    // Beside the middle, where a list's numbers go.
    const cells = [0, 1, 2, 3, 4, 5].map((i) => [Math.floor(i / 3) + 0.3, (i % 3) + 0.3]);
    return Promise.all(
      cells.map(async (at) => colorAt(notebook, await notebook.locateCell(at, 2, 3))),
    );
  };
  const [bare] = await colors();
  const letterOf = (color) => (`${color}` === `${bare}` ? "." : color[0] > color[1] ? "Q" : "S");
  const tints = async () => (await colors()).map(letterOf).join("");
  expect(await notebook.button("Show other on the board").count()).toBe(0);

  await notebook.button("Show seen on the board").click();
  expect(await tints()).toBe(".SS...");
  await notebook.button("Show queue on the board").click();
  expect(await tints()).toBe(".SS..Q");
  await notebook.seek(6);
  expect(await tints()).toBe(".S.Q.Q");
  await notebook.button("Show queue on the board").click();
  expect(await tints()).toBe(".S....");
});

test("an error and a limit open at the failing step, with the variables there", async () => {
  const notebook = await open("#/playground");
  await notebook.enter(`const grid = [[1], [2]];
function walk(r) {
  const next = r + 1;
  const value = grid[r][0];
  walk(next);
}
walk(0);`);
  expect(await notebook.status("Run result")).toMatch(/^Line 4/);
  expect(await litLineOf(notebook)).toBe("const value = grid[r][0];");
  expect(await callsOf(notebook)).toEqual([
    "walk(2) line 4",
    "walk(1) line 5",
    "walk(0) line 5",
    "sketch line 7",
  ]);
  expect(await variablesOf(notebook, "Local")).toEqual(["r = 2", "next = 3"]);
  await notebook.showMore();
  await notebook.button("Back out of this call").click();
  expect(await variablesOf(notebook, "Local")).toEqual(["r = 1", "next = 2", "value = 2"]);

  await notebook.enter(
    "function count(from) {\n  for (let i = from; ; i++)\n    print(i);\n}\ncount(5);",
  );
  expect(await callsOf(notebook)).toEqual(["count(5) line 3", "sketch line 5"]);
  expect(await variablesOf(notebook, "Local")).toContain("i = 10005");

  await notebook.enter("let todo = 3;\nwhile (todo !== 0) {\n  todo = 3;\n}");
  expect(await notebook.status("Run result")).toMatch(/line 2 was still repeating/);
  expect(await variablesOf(notebook, "Global")).toEqual(["todo = 3"]);
});

test("endless recursion marks the calls that repeat", async () => {
  const notebook = await open("#/playground");
  const repeating = async () => {
    await caughtUp(notebook);
    return (await notebook.page.locator("li.repeats b").allInnerTexts()).sort();
  };
  await notebook.enter("function visit(r, c) {\n  visit(r, 1 - c);\n}\nvisit(0, 0);");
  expect(await repeating()).toEqual(["visit(0, 0)", "visit(0, 1)"]);
  expect(await notebook.page.getByText("The marked calls repeat without end.").count()).toBe(1);

  await notebook.enter(
    "const ping = (n) => pong(n + 1);\nconst pong = (n) => ping(n + 1);\nping(0);",
  );
  expect((await repeating()).map((call) => call.slice(0, 4))).toEqual(["ping", "pong"]);
  await notebook.seek(10);
  expect(await repeating()).toEqual([]);
});
