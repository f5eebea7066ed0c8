import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { folder, turtleMaze } from "../cli/command.ts";
import { run } from "../support/sketch.ts";
import { named, useFirefox } from "./firefox-notebook.ts";
import { eventually, hasLeftCompare, lessonFile } from "./notebook.ts";
import { startHost } from "./static-host.ts";

const open = useFirefox();

const RED = [255, 0, 0];
const BLUE = [0, 0, 255];
const PASSED = "Passed. Well done!";
const CARVE = lessonFile("01-carve-a-maze/carve/solution.ts");
const THREE_PATHS = lessonFile("04-three-paths/three-paths/solution.ts");
const SIDE = `function side(length: number) {
  const half = length / 2;
  forward(length);
}
pencolor("red"); pensize(30);
side(200);`;

test("a student draws, errs, steps, fails, passes, compares, and finds it all after a reload", async () => {
  const notebook = await open("#/");
  const { page } = notebook;
  await notebook.fontsLoaded();
  await notebook.click("Three ways through");
  await notebook.click("Exercise 2");
  await page.waitForSelector(named("Check result"));

  await notebook.enter(SIDE);
  const oneSide = await notebook.pixelsOf(RED);
  expect(oneSide).toBeGreaterThan(1500);
  await page.keyboard.type(" left(90); side(200);");
  await eventually(() => notebook.pixelsOf(RED)).toBeGreaterThan(oneSide * 1.5);

  await notebook.enter(SIDE.replace("/ 2", "/ lenght"));
  expect(await notebook.status("Run result")).toMatch(/^Line 2: lenght is not defined/);
  expect(await notebook.textsOf(".code-problem")).toEqual(["lenght"]);

  await notebook.enter(SIDE);
  await page.focus(named("Timeline"));
  await page.keyboard.press("Home");
  await notebook.click("Forward one turtle move");
  await eventually(() => notebook.textsOf(".calls li")).toEqual([
    "side(200) line 3",
    "sketch line 6",
  ]);
  await eventually(() => notebook.textsOf(".variable")).toEqual(["length = 200", "half = 100"]);

  await notebook.enter(THREE_PATHS.replaceAll(/"[UDLR]{4}"/g, '"UDLR"'));
  await notebook.click("Check");
  await eventually(() => notebook.status("Check result")).toMatch(/same/);
  await notebook.enter(`// My own\n${THREE_PATHS}`);
  await notebook.click("Check");
  await eventually(() => notebook.status("Check result")).toBe(PASSED);

  await notebook.click("Compare");
  await eventually(() => notebook.status("Comparison result")).toMatch(/seed 969.*same places/);
  expect(await notebook.pixelsOf(BLUE, named("The reference's drawing"))).toBeGreaterThan(500);
  await page.waitForSelector(".cm-changedLine");
  expect(await notebook.textsOf(".cm-changedLine")).toEqual(["// My own"]);
  await notebook.click("Close");
  await page.waitForFunction(hasLeftCompare);

  const red = await notebook.pixelsOf(RED);
  expect(red).toBeGreaterThan(2000);
  await page.reload();
  await eventually(() => notebook.status("Check result")).toBe(PASSED);
  await eventually(() => notebook.pixelsOf(RED)).toBe(red);
  // The exercise opens where its work begins, and only the lines near the view are in the page.
  await notebook.selectAllIn(named("Sketch code"));
  await page.keyboard.press("ArrowLeft");
  await eventually(() => notebook.textsOf(`${named("Sketch code")} .cm-line`)).toContain(
    "// My own",
  );
});

/** Code, what is underlined, and what is said. Each is worded or placed otherwise by SpiderMonkey. */
const MISTAKES = [
  ["const o = { a: {} }; o.a.b.c.d = 1;", "c", "o.a.b.c looks inside something that is undefined"],
  ["let none = null; print(none.length);", "length", "none.length looks inside something"],
  ["let row; print(row[0]);", "row[0]", "row[0] looks inside something that is undefined"],
  ["let cells; for (const cell of cells) {}", "cells", "needs a list at cells"],
  ["function f({ r }) {} f();", "function f({ r }) {}", "looks inside something that is undefined"],
  ["const n = 5; n(1);", "n", "n is not a function"],
  ["print(late); let late;", "late", "late is used before"],
  ["width = 5;", "width", "width is read-only. To have a variable"],
  ["const o = Object.freeze({ width: 1 }); o.width = 2;", "o", "JavaScript stopped here"],
];

test("errors are explained and placed, and a seed shuffles, as in Chromium", async () => {
  const notebook = await open("#/playground");
  for (const [code, underlined, words] of MISTAKES) {
    await notebook.enter(`forward(1);\n${code}`);
    expect.soft(await notebook.status("Run result")).toMatch(/^Line 2: /);
    expect.soft(await notebook.status("Run result")).toContain(words);
    expect.soft((await notebook.textsOf(".code-problem")).join(""), code).toBe(underlined);
  }

  const shuffle = 'print([..."abcdefghij"].sort(() => Math.random() - 0.5).join(""));';
  await notebook.enter(shuffle);
  expect([await notebook.printed()]).toEqual((await run(shuffle)).printed);
});

test("a deep recursion draws its maze, and an endless one is stopped and named", async () => {
  const notebook = await open("#/exercise/carve");
  await notebook.enter(`${CARVE.replace("ivory", "red")}
    print(visited.flat().filter(Boolean).length);`);
  await notebook.set("rows", 100);
  await notebook.set("cols", 100);
  expect(await notebook.printed()).toBe("10000");
  expect(await notebook.status("Run result")).toMatch(/^Finished/);
  expect(await notebook.pixelsOf(RED)).toBeGreaterThan(20_000);

  await notebook.enter("\nfunction f() { f(); }\nf();");
  expect(await notebook.status("Run result")).toMatch(/f keeps calling itself on line 2/);
  // A constructor's calls are on the engine's own stack.
  await notebook.enter("class A { constructor() { new A(); } }\nnew A();");
  expect(await notebook.status("Run result")).toMatch(/keeps calling itself on line 1/);
});

test("the sandbox has no storage and no network", async () => {
  const host = await startHost("dist/site");
  onTestFinished(host.stop);
  const notebook = await open("#/playground", host.address);
  await notebook.enter(`print(["fetch", "XMLHttpRequest", "WebSocket", "importScripts", "indexedDB",
    "caches", "postMessage", "navigator", "Math"].filter((name) => name in globalThis).join());`);
  expect(await notebook.printed()).toBe("Math");

  async function reach(url) {
    const attempts = [
      async () => localStorage.length,
      async () => indexedDB.open("work"),
      () => fetch(url, { mode: "no-cors" }),
    ];
    return (await Promise.allSettled(attempts.map((each) => each()))).map(({ status }) => status);
  }
  const [page, sandbox] = notebook.page.frames();
  expect(await sandbox.evaluate(reach, `${host.address}sandbox`)).toEqual(
    Array(3).fill("rejected"),
  );
  expect(await page.evaluate(reach, `${host.address}page`)).toEqual(Array(3).fill("fulfilled"));
  expect(host.asked).toContain("/page");
  expect(host.asked).not.toContain("/sandbox");
  await eventually(() => notebook.faults).toEqual([
    expect.stringMatching(/Content-Security-Policy.*\/sandbox/),
  ]);
  notebook.faults.pop();
});

test("one file checks, helps and keeps work from a disk", async () => {
  expect(await turtleMaze("build", "--out", "共享 drive", "--single-file")).toMatchObject({
    status: 0,
  });
  const address = pathToFileURL(join(folder, "共享 drive/index.html")).href;
  const notebook = await open("#/exercise/carve", address);
  await notebook.enter(CARVE.replace("ivory", "red"));
  await notebook.click("Check");
  await eventually(() => notebook.status("Check result")).toBe(PASSED);
  await notebook.page.reload();
  await eventually(() => notebook.pixelsOf(RED)).toBeGreaterThan(20_000);

  await notebook.enter("const words = ['a'];\nwords");
  await notebook.page.keyboard.type(".flatM");
  await eventually(() => notebook.textsOf(".cm-completionLabel")).toContain("flatMap");
  const list = await notebook.page.$(".cm-tooltip-autocomplete");
  await eventually(() => list.isIntersectingViewport()).toBe(true);
});
