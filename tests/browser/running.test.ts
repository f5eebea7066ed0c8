import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { toSvg } from "../../src/picture/svg.ts";
import { run } from "../support/sketch.ts";
import { caughtUp } from "./looking.ts";
import { eventually, journey, lessonFile, neverGiveUp, openTab, useNotebook } from "./notebook.ts";

const open = useNotebook();

const RED = [255, 0, 0];
const RED_LINE = 'pencolor("red"); pensize(30);\nforward(200);\n';

journey("an edit shows the finished picture, and Run plays it from the start", async () => {
  const notebook = await open("#/playground");
  await notebook.showMore();
  await notebook.enter(`speed(1);\n${RED_LINE}left(90); forward(200);`);
  const finished = await notebook.pixelsOf(RED);
  expect(finished).toBeGreaterThan(3000);

  await notebook.setSpeed("0.1");
  await notebook.button("Run").click();
  await notebook.button("Pause").click();
  expect(await notebook.pixelsOf(RED)).toBeLessThan(finished / 2);

  await notebook.setSpeed("16");
  await notebook.button("Play").click();
  await eventually(() => notebook.pixelsOf(RED)).toBe(finished);
});

test("the seed stays put across edits, until a new one is asked for", async () => {
  const notebook = await open("#/playground");
  await notebook.enter("print(random.random());");
  expect(await notebook.printed()).toBe("0.13436424411240122\n");
  await notebook.enter("print(Math.random()); ");
  expect(await notebook.printed()).toBe("0.13436424411240122\n");

  expect(await notebook.button("New maze").count()).toBe(0);
  await notebook.button("New seed").click();
  await notebook.settled();
  expect(await notebook.page.getByLabel("seed").inputValue()).not.toBe("1");
  expect(await notebook.printed()).not.toBe("0.13436424411240122\n");

  await notebook.enter("makeBoard(2, 2); random.random();");
  expect(await notebook.button("New maze").count()).toBe(1);
  await notebook.enter("forward(100); // nothing random");
  expect(await notebook.page.getByLabel("seed").count()).toBe(0);
});

journey("broken code leaves the last good picture, dimmed, and names the line", async () => {
  const notebook = await open("#/playground");
  await notebook.enter(RED_LINE);
  const picture = await notebook.picture();

  await notebook.enter(`${RED_LINE}left(90;`);
  expect(await notebook.status("Run result")).toMatch(/^Line 3: This \( is never closed/);
  expect(await notebook.picture()).toBe(picture);
  await eventually(() => notebook.stage.evaluate((stage) => getComputedStyle(stage).opacity)).toBe(
    "0.35",
  );

  await notebook.enter(`\nconst n: number = 1; forward(n / 0);\n${RED_LINE}`);
  expect(await notebook.status("Run result")).toMatch(/^Line 2: forward needs an ordinary number/);
  expect(await notebook.page.locator(".code-problem").innerText()).toBe("forward");
  expect(await notebook.pixelsOf([255, 166, 166])).toBeGreaterThan(1500);
  expect(await notebook.pixelsOf(RED)).toBe(0);
});

test.each([
  ["loop", "while (true) {}", /line 3 was still repeating/],
  ["recursion", "function f() { f(); }\nf();", /f keeps calling itself on line 3/],
  [
    "constructor",
    "class A { constructor() { new A(); } }\nnew A();",
    /keeps calling itself on line 3/,
  ],
  ["allocation", "const a = []; for (;;) a.push(new Array(1e6).fill(0));", /line 3.*memory/],
  [
    "printing recursion",
    "function f() { print(1); f(); }\nf();",
    /10,000 lines. f keeps calling itself on line 3/,
  ],
  ["printing", "for (;;) print(1);", /line 3 after printing 10,000 lines/],
])(
  "an endless %s ends by itself, keeps its drawing and names the line",
  async (_kind, code, message) => {
    const notebook = await open("#/playground");
    await notebook.enter(RED_LINE + code);
    expect(await notebook.status("Run result")).toMatch(message);
    expect(await notebook.pixelsOf(RED)).toBeGreaterThan(1500);
  },
);

test("a run whose columns are too large for one message arrives as Node makes it", async () => {
  const source = lessonFile("01-carve-a-maze/carve/solution.ts").replace(/, (15|20)\)/g, ", 370)");
  const trace = await run(source);
  for (const column of [trace.steps, trace.callCells, trace.marks.pen])
    expect(column.byteLength).toBeGreaterThan(2 ** 20);

  const notebook = await open("#/playground");
  await notebook.enter(source);
  expect(await notebook.step()).toBe(trace.steps.length);
  await notebook.button("Export").click();
  const [download] = await Promise.all([
    notebook.page.waitForEvent("download"),
    notebook.button("Save as SVG").click(),
  ]);
  // Not `toBe`, whose report of a difference would be megabytes long.
  expect(readFileSync(await download.path(), "utf8") === toSvg(trace)).toBe(true);
});

const STUCK = '/(a+)+$/.test("a".repeat(60) + "b");';

journey("Stop ends a run that no limit counts, and the next run works", async () => {
  const notebook = await open("#/playground", { before: neverGiveUp });
  await notebook.settled();
  await notebook.type(STUCK);
  await eventually(() => notebook.status("Run result")).toBe("Running…");
  await notebook.button("Stop").click();
  expect(await notebook.status("Run result")).toBe("Stopped.");
  // The picture is still the earlier code's.
  const opacity = () => notebook.stage.evaluate((stage) => getComputedStyle(stage).opacity);
  await eventually(opacity).toBe("0.35");
  await notebook.enter("print(2);");
  expect(await notebook.printed()).toBe("2\n");
  await eventually(opacity).toBe("1");
});

test("a running sketch starts again after a reload, but not after its tab died", async () => {
  const first = await open("#/playground", { before: neverGiveUp });
  await first.settled();
  await first.type(STUCK);
  await eventually(() => first.status("Run result")).toBe("Running…");
  await first.page.reload();
  await eventually(() => first.status("Run result")).toBe("Running…");

  const [context, url] = [first.page.context(), first.page.url()];
  const devtools = await context.newCDPSession(first.page);
  // A crashed page never answers.
  await Promise.race([first.page.waitForEvent("crash"), devtools.send("Page.crash")]);
  await first.page.close();

  const second = await openTab(context, url);
  await eventually(() => second.status("Run result")).toMatch(/was not started/);
  expect(await second.code()).toBe(STUCK);
  await second.enter("print(3);");
  expect(await second.printed()).toBe("3\n");
});

test("a sandbox that falls silent is replaced", async () => {
  const notebook = await open("#/playground");
  const { page } = notebook;
  // Without an edit, the sandbox would soon close by itself.
  await notebook.enter("print(0);");
  await caughtUp(notebook);
  await page.locator("iframe").evaluate((frame) => (frame.srcdoc = ""));
  // A spare worker has its own line to the page, and answers until it has gone with the frame.
  await eventually(() =>
    page.workers().filter((each) => each.url().startsWith("blob:null")),
  ).toEqual([]);
  await notebook.enter("print(1);");
  expect(await notebook.status("Run result")).toMatch(/ended without a result/);
  await notebook.enter("print(2);");
  expect(await notebook.printed()).toBe("2\n");
});

journey("a sketch finds no network, storage or page, and prints only text", async () => {
  const notebook = await open("#/playground");
  await notebook.enter(`
    const outside = ["fetch", "XMLHttpRequest", "WebSocket", "importScripts", "indexedDB", "caches",
      "localStorage", "document", "postMessage", "navigator"];
    print(outside.filter((name) => name in globalThis), "<img src=x><b>hi</b>");`);
  expect(await notebook.printed()).toBe("[] <img src=x><b>hi</b>\n");
  expect(await notebook.page.locator("iframe").getAttribute("sandbox")).toBe("allow-scripts");
});

test("answers to input() are remembered across edits until changed", async () => {
  const notebook = await open("#/playground");
  await notebook.enter('print("Hi", input("Name?"), input("Age?"));');
  expect(await notebook.status("Run result")).toMatch(/Waiting for your answer/);
  await notebook.set("Name?", "Mei");
  await notebook.set("Age?", "15");
  expect(await notebook.printed()).toBe("Hi Mei 15\n");
  await notebook.enter('print("Bye", input("Name?"), input("Age?"));');
  expect(await notebook.printed()).toBe("Bye Mei 15\n");
  await notebook.set("Name?", "Sam");
  expect(await notebook.printed()).toBe("Bye Sam 15\n");
});

test("params are controls, and an edited default wins over its control", async () => {
  const notebook = await open("#/playground");
  const sketch = (n) => `print(param("n", ${n}, { max: 9 }), param("word", "a"), param("on", false),
    param("way", "U", { choices: ["U", "D"] }));`;
  await notebook.enter(sketch(1));
  await notebook.set("n", 5);
  await notebook.set("word", "b");
  await notebook.page.getByLabel("on", { exact: true }).check();
  await notebook.page.getByRole("combobox", { name: "way" }).selectOption("D");
  await eventually(() => notebook.printed()).toBe("5 b true D\n");

  await notebook.set("n", 12);
  expect(
    await notebook.page
      .getByLabel("n", { exact: true })
      .evaluate((field) => field.validationMessage),
  ).toBe("The most is 9.");
  await notebook.enter(sketch(2));
  await eventually(() => notebook.printed()).toBe("2 b true D\n");
});

test("a marker is dragged or typed", async () => {
  const notebook = await open("#/playground");
  const { mouse } = notebook.page;
  await notebook.enter('makeBoard(5, 8); print(pickCell("start"), pickCell("goal"));');
  await mouse.move(...(await notebook.locateCell([0, 0], 5, 8)));
  await mouse.down();
  await mouse.move(...(await notebook.locateCell([3, 2], 5, 8)), { steps: 5 });
  await mouse.up();
  await eventually(() => notebook.printed()).toBe("[3, 2] [4, 7]\n");
  await notebook.set("goal", "1，6");
  expect(await notebook.printed()).toBe("[3, 2] [1, 6]\n");
});

test("with Run as I type off, only Run runs", async () => {
  const notebook = await open("#/playground");
  await notebook.enter("print(1);");
  await notebook.page.getByLabel("Run as I type").uncheck();
  await notebook.enter("print(2);");
  expect(await notebook.status("Run result")).toMatch(/Press Run/);
  await notebook.button("Run").click();
  await eventually(() => notebook.printed()).toBe("2\n");
});
