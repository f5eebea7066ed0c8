import fc from "fast-check";
import { expect, test } from "vitest";
import { launchChromium } from "../../scripts/browser.js";
import { handInText } from "../classroom/class.ts";
import { eventually, lessonFile, neverGiveUp, openTab, useNotebook } from "./notebook.ts";

// The whole browser, whose processes these tests end. A small heap, so that it really runs out, and soon.
const open = useNotebook(() => launchChromium("--js-flags=--max-old-space-size=600"));

const SPIRAL = lessonFile("00-meet-the-turtle/spiral/solution.ts");
const CARVE = lessonFile("01-carve-a-maze/carve/solution.ts");
/** No step is charged for these copies, so only the browser can end it. */
const EXHAUSTING = 'const text = "x".repeat(1e7), all = []; for (;;) all.push(text.toUpperCase());';
const SPARE_WORKERS = 2;

/** The sandbox's workers, as the browser itself lists them. */
async function workersOf({ page }) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { targetInfos } = await session.send("Target.getTargets");
  await session.detach();
  return targetInfos.filter(({ type, url }) => type === "worker" && url.startsWith("blob:null"));
}

async function expectAtRest(notebook) {
  await eventually(async () => (await workersOf(notebook)).length).toBe(SPARE_WORKERS);
}

async function expectUsable(notebook, next) {
  await notebook.enter(`print(${next});\n`);
  expect(await notebook.printed()).toBe(`${next}\n`);
  await expectAtRest(notebook);
}

async function expectSaved(notebook, code) {
  await notebook.page.reload();
  expect(await notebook.code()).toBe(code);
}

const storedCode = ({ page }) =>
  page.evaluate(() => JSON.parse(localStorage["turtle-maze:turtle-maze:work:#playground"]).code);

/** Waits for the run's result, but not for its picture, which the next edit may interrupt. */
async function resultOf(notebook, code) {
  await notebook.type(code);
  await notebook.page.locator('.run-status [aria-busy="false"]').waitFor();
  return notebook.status("Run result");
}

test.each([
  [
    "memory accidents",
    [
      ["let all = [1]; for (;;) all = [...all, ...all];", /memory/],
      ['let text = "x"; for (;;) text += text;', /memory/],
      ["const all = []; for (;;) all.push(new Float64Array(1e6).fill(1));", /memory/],
      ["const all = new Map(); for (let i = 0; ; i++) all.set(i, [i]);", /Stopped/],
    ],
  ],
  [
    "floods of text",
    [
      ['for (;;) print("word ".repeat(30));', /10,000 lines/],
      ['for (;;) print("word ".repeat(2000));', /Stopped/],
      ['print(Array(1e6).fill("long"), "x".repeat(1e7)); write("x".repeat(1e7));', /Finished/],
      ['throw new Error("x ".repeat(1e6));', /^.{1,400}$/],
      ['for (let i = 0; ; i++) param("p" + i, i);', /40 controls/],
      ['param("n", 1, { choices: Array(1e6).fill(1) });', /200 choices/],
      ['for (;;) write("again");', /Stopped/],
    ],
  ],
  [
    "floods of drawing",
    [
      ["for (;;) { forward(200); left(179); }", /Stopped/],
      ["for (;;) { dot(50); stamp(); }", /Stopped/],
      ["for (;;) Turtle().forward(9);", /Stopped/],
      ["begin_fill(); for (let i = 0; i < 1e5; i++) { fd(290); lt(179); } end_fill();", /Stopped/],
    ],
  ],
])("%s leave the page usable, the work saved and no worker behind", async (_kind, accidents) => {
  const notebook = await open("#/playground");
  await notebook.settled();
  for (const [n, [code, result]] of accidents.entries()) {
    expect(await resultOf(notebook, `${code}\n`), code).toMatch(result);
    expect(await storedCode(notebook)).toBe(`${code}\n`);
    if (n === accidents.length - 1) await expectSaved(notebook, `${code}\n`);
    await expectUsable(notebook, n);
  }
});

/** Playwright takes the end of the sandbox's process for the tab's, so these go straight to the tab. */
async function lineTo({ page }) {
  const session = await page.context().newCDPSession(page);
  const evaluate = async (expression) =>
    (await session.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
  return {
    read: (selector, field = "textContent") =>
      evaluate(`[...document.querySelectorAll('${selector}')].map((each) => each.${field})`),
    async type(text) {
      await session.send("Input.dispatchKeyEvent", { type: "keyDown", commands: ["selectAll"] });
      await session.send("Input.insertText", { text });
    },
  };
}

test("a sketch that really exhausts the memory takes only the sandbox with it", async () => {
  const notebook = await open("#/playground", { before: neverGiveUp });
  await notebook.settled();
  await notebook.editor.focus();
  const [tab, url] = [await lineTo(notebook), notebook.page.url()];
  await tab.type(`${EXHAUSTING}\n`);
  await eventually(() => tab.read(".run-status p")).toEqual([
    expect.stringMatching(/too much memory/),
  ]);
  await tab.type("print(2);\n");
  await eventually(() => tab.read("[role=log]")).toEqual(["2\n"]);
  await expectAtRest(notebook);
  expect(await (await openTab(notebook.page.context(), url)).code()).toBe("print(2);\n");
});

test("in the class overview, such a sketch costs no other student a pass", async () => {
  const notebook = await open("#/class");
  const tab = await lineTo(notebook);
  await notebook.page.locator("main input[type=file]").setInputFiles(
    [SPIRAL, EXHAUSTING, SPIRAL, SPIRAL].map((code, n) => ({
      name: `${n}.json`,
      mimeType: "application/json",
      buffer: Buffer.from(handInText(`Student ${n}`, { spiral: `${code}// ${n}` })),
    })),
  );
  await eventually(() => tab.read(".outcome:is(.passed, .interrupted)", "ariaLabel")).toEqual(
    ["Passed", "Not checked", "Passed", "Passed"].map((state, n) =>
      expect.stringContaining(`${state} · Student ${n}`),
    ),
  );
  await expectAtRest(notebook);
});

test("after 200 rapid edits, some of them endless, the last one is shown and saved", async () => {
  const notebook = await open("#/playground");
  const { page } = notebook;
  await notebook.settled();
  await notebook.editor.focus();
  const edit = fc.constantFrom(
    "circle(50);",
    "while (true) {}",
    "(function f() { f(); })();",
    "fd(",
  );
  for (const [n, code] of fc.sample(edit, { seed: 1, numRuns: 200 }).entries()) {
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.insertText(`${code} // ${n}\n`);
    // An edit waits for a pause before it runs, so some are started by key.
    if (n % 4 === 0) await page.keyboard.press("ControlOrMeta+Enter");
  }
  await expectUsable(notebook, 200);
  await expectSaved(notebook, "print(200);\n");
});

test("Stop at any moment of a run, a check or a playback leaves nothing going", async () => {
  const notebook = await open("#/exercise/carve");
  const { page } = notebook;
  const moments = [0, ...fc.sample(fc.noBias(fc.nat(300)), { seed: 1, numRuns: 4 })];

  for (const [code, button] of [
    [`${CARVE}while (true) {}\n`, "Run"],
    [`${CARVE}/(a+)+$/.test("a".repeat(60) + "b");\n`, "Check"],
    [CARVE, "Check"],
    [`${CARVE}\n`, "Play"],
  ]) {
    await (button === "Play" ? notebook.enter(code) : notebook.type(code));
    for (const moment of moments) {
      // Both presses are made in the page, where the moment between them can be chosen.
      await notebook.button(button).evaluate(
        async (start, [stop, moment]) => {
          start.click();
          await new Promise((resolve) => setTimeout(resolve, moment));
          stop.click();
        },
        [await notebook.button("Stop").elementHandle(), moment],
      );
      expect(await page.locator('.run-status [aria-busy="true"]').count()).toBe(0);
      expect(await notebook.status("Check result")).not.toMatch(/Checking/);
      expect(await notebook.button("Pause").count()).toBe(0);
    }
    await expectAtRest(notebook);
  }
  await notebook.button("Check").click();
  await eventually(() => notebook.status("Check result")).toBe("Passed. Well done!");
  await expectSaved(notebook, `${CARVE}\n`);
});
