import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { hasWebKit } from "../../scripts/browser.js";
import { folder, turtleMaze } from "../cli/command.ts";
import { run } from "../support/sketch.ts";
import { named, useChromium, useFirefox, useWebKit } from "./engines.ts";
import { eventually, hasLeftCompare, lessonFile } from "./notebook.ts";
import { startHost } from "./static-host.ts";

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

const PYTHON_PATHS = lessonFile("04-three-paths/three-paths/solution.py");
const PYTHON_SIDE = `from turtle import *
def side(length):
    half = length / 2
    forward(length)
pencolor("red"); pensize(30)
side(200)`;

/**
 * Code, what is said, what Firefox underlines, and what WebKit does if that differs. Each is worded
 * or placed otherwise than by V8.
 */
const MISTAKES = [
  ["const o = { a: {} }; o.a.b.c.d = 1;", "o.a.b.c looks inside something that is undefined", "c"],
  ["let none = null; print(none.length);", "none.length looks inside something", "length"],
  [
    "let row; print(row[0]);",
    /row\[0\]\)? looks inside something that is undefined/,
    "row[0]",
    "print(row[0]);",
  ],
  [
    "const seen = [[1]]; (function f(r) { if (seen[r][0]) f(r + 1); })(0);",
    "Index 1 is outside seen",
    "seen[r]",
    "seen[r][0]",
  ],
  ["const todo = []; const [r, c] = todo.pop();", "todo is empty", "todo.pop()"],
  [
    "const row = Array(2).fill(0); row[0][1] = 1;",
    "stores into something that cannot",
    "row[0][1]",
    "row[0][1] = 1;",
  ],
  [
    "let cells; for (const cell of cells) {}",
    /needs a list at .*cells/,
    "cells",
    "for (const cell of cells) {}",
  ],
  ["function f({ r }) {} f();", "looks inside something that is undefined", "function f({ r }) {}"],
  ["const n = 5; n(1);", "n is not a function", "n"],
  [
    "const n = 5; (function f() { n(1); f(); })();",
    /: n is not a function|: n\(1\) calls something/,
    "n",
    "n(1);",
  ],
  ["print(1, missing);", "missing is not defined", "missing"],
  ["print(late); let late;", /late.* before the line that declares it/, "late", "print(late);"],
  ["const c = 1; c = 2;", "changes a constant: c", "c = 2"],
  ["width = 5;", "width is read-only. To have a variable", "width = 5"],
  [
    "const o = Object.freeze({ width: 1 }); o.width = 2;",
    /stopped here|cannot be changed/,
    "o",
    "o.width = 2;",
  ],
];

describe("Firefox", () => {
  const open = useFirefox();
  testMainJourney(open, "Firefox");
  testPythonJourney(open);
  testIsolation(open);
});

if (!hasWebKit()) console.warn("WebKit is untested: WebKitWebDriver or Xvfb is not on the PATH.");
describe.runIf(hasWebKit())("WebKit", () => {
  const open = useWebKit();
  testMainJourney(open, "WebKit");
  testPythonJourney(open);
});

describe("Chromium", () => testPythonJourney(useChromium()));

function testMainJourney(open, engine) {
  test("a student draws, errs, steps, fails, passes, compares, and finds it all after a reload", async () => {
    const notebook = await open("#/");
    const { tab } = notebook;
    await notebook.fontsLoaded();
    await notebook.click("Three ways through");
    await notebook.click("Exercise 2");
    await notebook.waitFor(named("Check result"));

    await notebook.enter(SIDE);
    const oneSide = await notebook.pixelsOf(RED);
    expect(oneSide).toBeGreaterThan(1500);
    await tab.type(" left(90); side(200);");
    await eventually(() => notebook.pixelsOf(RED)).toBeGreaterThan(oneSide * 1.5);

    await notebook.enter(SIDE.replace("/ 2", "/ lenght"));
    expect(await notebook.status("Run result")).toMatch(/^Line 2: lenght is not defined/);
    expect(await notebook.textsOf(".code-problem")).toEqual(["lenght"]);

    await notebook.enter(SIDE);
    await notebook.focus(named("Timeline"));
    await tab.press("Home");
    await notebook.click("More controls");
    await notebook.click("Forward one turtle move");
    await eventually(() => notebook.textsOf(".calls :is(b, small)")).toEqual([
      ...["side(200)", "line 3"],
      ...["sketch", "line 6"],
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
    await notebook.waitFor(".cm-changedLine");
    expect(await notebook.textsOf(".cm-changedLine")).toEqual(["// My own"]);
    await notebook.click("Close");
    await notebook.until(hasLeftCompare);

    const red = await notebook.pixelsOf(RED);
    expect(red).toBeGreaterThan(2000);
    await tab.reload();
    await eventually(() => notebook.status("Check result")).toBe(PASSED);
    await eventually(() => notebook.pixelsOf(RED)).toBe(red);
    // The exercise opens where its work begins, and only the lines near the view are in the page.
    await notebook.selectAllIn(named("Sketch code"));
    await tab.press("ArrowLeft");
    await eventually(() => notebook.textsOf(`${named("Sketch code")} .cm-line`)).toContain(
      "// My own",
    );
  });

  test("errors are explained and placed, and a seed shuffles, as in Chromium", async () => {
    const notebook = await open("#/playground");
    for (const [code, words, inFirefox, inWebKit = inFirefox] of MISTAKES) {
      const underlined = engine === "Firefox" ? inFirefox : inWebKit;
      await notebook.enter(`forward(1);\n${code}`);
      expect.soft(await notebook.status("Run result")).toMatch(/^Line 2: /);
      expect.soft(await notebook.status("Run result")).toMatch(words);
      expect.soft((await notebook.textsOf(".code-problem")).join(""), code).toBe(underlined);
    }

    await notebook.enter("let row; try { print(row[0]); } catch (error) { print(error.message); }");
    expect(await notebook.printed()).toMatch(
      /^(can't access property 0 of undefined|undefined is not an object)$/,
    );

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
}

function testPythonJourney(open) {
  test("a student does the same in Python, whose deep recursions finish or are named", async () => {
    const notebook = await open("#/exercise/three-paths");
    const { tab } = notebook;
    await notebook.fontsLoaded();
    await notebook.choosePython();

    await notebook.enter(PYTHON_SIDE.replace("/ 2", "/ lenght"));
    expect(await notebook.status("Run result")).toMatch(/^Line 3: NameError: name 'lenght'/);
    expect(await notebook.textsOf(".code-problem")).toEqual(["lenght"]);

    await notebook.enter(PYTHON_SIDE);
    expect(await notebook.pixelsOf(RED)).toBeGreaterThan(1500);
    await notebook.focus(named("Timeline"));
    await tab.press("Home");
    await notebook.click("More controls");
    await notebook.click("Forward one turtle move");
    await eventually(() => notebook.textsOf(".variable")).toEqual(["length = 200", "half = 100.0"]);

    // Each of these needs something of the browser's.
    await notebook.enter(`import datetime, os, time, uuid
print(time.perf_counter() > 0, time.process_time() >= 0, len(os.urandom(3)), uuid.uuid4().version,
  datetime.datetime.now().year > 2000, len(time.strftime("%Y")), os.listdir())`);
    expect(await notebook.printed()).toBe("True True 3 4 True 4 []");
    await notebook.enter("def down(n):\n    return n and down(n - 1) + 1\nprint(down(50_000))");
    expect(await notebook.printed()).toBe("50000");
    await notebook.enter("class A:\n    def __init__(self):\n        A()\nA()");
    expect(await notebook.status("Run result")).toMatch(/keeps calling itself on line 3/);

    await notebook.enter(PYTHON_PATHS.replaceAll(/"[UDLR]{4}"/g, '"UDLR"'));
    await notebook.click("Check");
    await eventually(() => notebook.status("Check result")).toMatch(/same/);
    await notebook.enter(`# My own\n${PYTHON_PATHS}`);
    await notebook.click("Check");
    await eventually(() => notebook.status("Check result")).toBe(PASSED);

    await notebook.click("Compare");
    await eventually(() => notebook.status("Comparison result")).toMatch(/seed 969.*same places/);
    await notebook.waitFor(".cm-changedLine");
    expect(await notebook.textsOf(".cm-changedLine")).toEqual(["# My own"]);
    await notebook.click("Close");
    await notebook.until(hasLeftCompare);

    const red = await notebook.pixelsOf(RED);
    expect(red).toBeGreaterThan(2000);
    await tab.reload();
    await eventually(() => notebook.status("Check result")).toBe(PASSED);
    await eventually(() => notebook.pixelsOf(RED)).toBe(red);
  });
}

function testIsolation(open) {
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
    const [page, sandbox] = notebook.tab.page.frames();
    expect(await sandbox.evaluate(reach, `${host.address}sandbox`)).toEqual(
      Array(3).fill("rejected"),
    );
    expect(await page.evaluate(reach, `${host.address}page`)).toEqual(Array(3).fill("fulfilled"));
    expect(host.asked).toContain("/page");
    expect(host.asked).not.toContain("/sandbox");
    await eventually(() => notebook.tab.faults).toEqual([
      expect.stringMatching(/Content-Security-Policy.*\/sandbox/),
    ]);
    notebook.tab.faults.pop();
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
    await notebook.tab.reload();
    await eventually(() => notebook.pixelsOf(RED)).toBeGreaterThan(20_000);

    await notebook.enter("const words = ['a'];\nwords");
    await notebook.tab.type(".flatM");
    await eventually(() => notebook.textsOf(".cm-completionLabel")).toContain("flatMap");
    const list = await notebook.tab.page.$(".cm-tooltip-autocomplete");
    await eventually(() => list.isIntersectingViewport()).toBe(true);
  });
}
