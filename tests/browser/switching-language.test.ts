import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, onTestFinished, test } from "vitest";
import { handInText } from "../classroom/class.ts";
import { folder, turtleMaze } from "../cli/command.ts";
import { courseWith } from "../course/own-course.ts";
import { violationsOn } from "./axe.ts";
import { eventually, lessonFile, useNotebook } from "./notebook.ts";
import { startHost } from "./static-host.ts";

const open = useNotebook();

const SPIRAL = lessonFile("00-meet-the-turtle/spiral/solution.py");
const LINK = `#/share/${readFileSync("tests/fixtures/formats/link-2.txt", "utf8").trim()}`;
const LARGEST_FILE = "**/python-pyodide-wasm-*";
const PYTHON = "for i in range(2):\n    print([i, True])\n";
const TYPESCRIPT = "for (let i = 0; i < 2; i++) {\n  print([i, false]);\n}\n";

const selectIn = ({ page }) => page.getByRole("combobox", { name: "Sketch language" });
const choose = (notebook, label) => selectIn(notebook).selectOption({ label });
const printedBy = (notebook) => eventually(async () => (await notebook.printed()).trim());
const upload = (text) => ({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from(text) });

async function downloaded(notebook, button) {
  const [download] = await Promise.all([
    notebook.page.waitForEvent("download"),
    notebook.button(button).click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

/** The addresses of the interpreter that the profile asks for from now on. */
function watchInterpreter({ page }) {
  const asked = [];
  page.context().on("request", (request) => {
    if (/\.bin$/.test(request.url())) asked.push(request.url());
  });
  return asked;
}

test("switching keeps both drafts, and code pasted into the wrong one moves across", async () => {
  const notebook = await open("#/playground");
  const { page, editor } = notebook;
  const asked = watchInterpreter(notebook);
  await notebook.enter("print('mine');");
  await notebook.enter(PYTHON);
  await notebook.button("Switch to Python").waitFor();
  expect(asked).toEqual([]);

  await notebook.button("Switch to Python").click();
  await printedBy(notebook).toBe("[0, True]\n[1, True]");
  expect(asked).not.toEqual([]);
  await editor.press("ControlOrMeta+z");
  expect(await notebook.code()).toBe(PYTHON);
  await page.getByText("make_board(rows, cols)").waitFor();
  expect(await violationsOn(page)).toEqual([]);

  await selectIn(notebook).press("ArrowUp");
  await printedBy(notebook).toBe("mine");
  await page.keyboard.press("ArrowDown");
  await printedBy(notebook).toMatch(/True/);

  await notebook.type(TYPESCRIPT);
  await notebook.button("Switch to TypeScript").click();
  await printedBy(notebook).toBe("[0, false]\n[1, false]");
  await notebook.button("Earlier versions").click();
  await page.getByRole("button", { name: /print\('mine'\)/ }).waitFor();
  await page.keyboard.press("Escape");
  await choose(notebook, "Python");
  await page.reload();
  expect(await notebook.code()).toBe(PYTHON);
  expect(await selectIn(notebook).inputValue()).toBe("python");
});

test("a download that fails says so, and Run tries again while the editor works", async () => {
  const notebook = await open("#/playground");
  const { page } = notebook;
  await page.context().route(LARGEST_FILE, (route) => route.abort());
  await choose(notebook, "Python");
  await page.locator(".run-status.problem").waitFor();

  await page.context().unrouteAll();
  const held = [];
  await page.context().route(LARGEST_FILE, (route) => void held.push(route));
  await notebook.button("Run").click();
  await page.getByRole("progressbar", { name: "Downloading Python…" }).waitFor();
  await notebook.type(PYTHON);
  await eventually(() => held.length).toBe(1);
  await held[0].continue();
  await printedBy(notebook).toMatch(/True/);
  expect(held).toHaveLength(1);
});

test("an exercise in Python is passed, compared, shared, handed in and marked", async () => {
  const notebook = await open("#/exercise/spiral");
  const { page } = notebook;
  await notebook.enter("forward(1);");
  await choose(notebook, "Python");
  await eventually(() => notebook.code()).toBe(lessonFile("00-meet-the-turtle/spiral/starter.py"));
  await notebook.enter(`${SPIRAL}print(None)\n`);
  await notebook.button("Check").click();
  await eventually(() => notebook.status("Check result")).toMatch(/Passed/);

  await notebook.button("Compare").click();
  await page.getByRole("textbox", { name: "Reference code" }).getByText("while").waitFor();
  await notebook.closeCompare();

  await notebook.button("Share").click();
  const link = await page.getByRole("textbox", { name: "Link to this sketch" }).inputValue();
  await notebook.escapeDialog();
  await choose(notebook, "TypeScript");
  await page.goto(link);
  await page.getByRole("heading", { name: "Shared sketch" }).waitFor();
  await printedBy(notebook).toBe("None");
  await notebook.button("Keep in my playground").click();
  await page.getByRole("heading", { name: "Playground" }).waitFor();
  await printedBy(notebook).toBe("None");

  await notebook.visit("#/work");
  const items = page.locator(".contents li");
  await eventually(() => items.allInnerTexts()).toEqual([
    expect.stringMatching(/Passed\s+Python · lines: \d+ · TypeScript · lines: 1/),
    expect.stringMatching(/^Playground\s+Python/),
  ]);
  await page.getByLabel("Your name").fill("Ann");
  const file = await downloaded(notebook, "Save my work as a file");

  await notebook.visit("#/class");
  const crashing = handInText("Bo", { "#python:spiral": "x = 1\nprint(x + None)" });
  await page.locator("main input[type=file]").setInputFiles([file, crashing].map(upload));
  await page.getByRole("button", { name: /^Passed · Ann/ }).waitFor();
  await page.locator('.class-progress[aria-busy="false"]').waitFor();
  const [, ann, bo] = Papa.parse(await downloaded(notebook, "Download CSV")).data;
  expect([ann[3], ann[4], bo[4]]).toEqual(["1", "Passed", expect.stringMatching(/^Crashed.*2/)]);

  await page.getByRole("button", { name: /^Passed · Ann/ }).click();
  const dialog = page.getByRole("dialog");
  await eventually(() => dialog.innerText()).toMatch(/print\(None\)/);
  await dialog.getByRole("radio", { name: "Latest code · TypeScript" }).check();
  await eventually(() => dialog.innerText()).toMatch(/forward\(1\);/);
});

async function publish(name, changes) {
  const site = join(folder, name);
  const built = await turtleMaze("build", courseWith(changes), "--out", site);
  expect(built).toMatchObject({ status: 0 });
  const { address, stop } = await startHost(site);
  onTestFinished(stop);
  return address;
}

test("an exercise with no Python starts blank, and is compared with TypeScript unmarked", async () => {
  const notebook = await open("#/exercise/house", { address: await publish("both") });
  const { page } = notebook;
  await choose(notebook, "Python");
  await page.getByText("This sketch has no Python version").waitFor();
  await notebook.enter("from turtle import *\n" + "forward(50)\nleft(30)\n".repeat(12));
  await notebook.button("Compare").click();
  await eventually(() => notebook.status("Comparison result")).toMatch(/differ/);
  await page.getByRole("heading", { name: "Reference code · TypeScript" }).waitFor();
  await page.getByRole("textbox", { name: "Reference code" }).waitFor();
  expect(await page.locator(".cm-changedLine").count()).toBe(0);
});

test("a course without Python has no choice, and keeps Python work without running it", async () => {
  const address = await publish("typescript only", {
    "../course.json": '{ "id": "shapes", "languages": ["typescript"] }',
  });
  const notebook = await open("#/work", { address });
  const { page } = notebook;
  const asked = watchInterpreter(notebook);
  const file = upload(handInText("Ann", { "#python:house": PYTHON }, { course: "shapes" }));
  await page.locator("main input[type=file]").setInputFiles(file);
  await page.getByText("Show the code").click();
  expect(await page.locator(".contents pre").textContent()).toBe(PYTHON);

  await notebook.visit("#/exercise/house");
  await page.getByText("Your Python code for this sketch is kept.").waitFor();
  await notebook.enter(PYTHON);
  await page.getByRole("link", { name: "Python and TypeScript" }).waitFor();
  expect(await selectIn(notebook).or(notebook.button("Switch to Python")).count()).toBe(0);

  await notebook.visit(LINK);
  await eventually(() => notebook.status("Run result")).toMatch(
    /Python, which this course does not/,
  );
  expect(await notebook.code()).toMatch(/load_maze/);

  await notebook.visit("#/class");
  await page.locator("main input[type=file]").setInputFiles(file);
  await page.getByRole("button", { name: /^Not checked · Ann/ }).click();
  await eventually(() => page.getByRole("dialog").innerText()).toMatch(
    /does not offer[^]*range\(2\)/,
  );
  expect(asked).toEqual([]);
});

test("a Python sketch gets the seed and the maze button where a TypeScript one would", async () => {
  const notebook = await open("#/playground");
  const { page } = notebook;
  await choose(notebook, "Python");
  await notebook.enter("print(1)  # not random");
  expect(await page.getByLabel("Seed").count()).toBe(0);
  await notebook.enter("from turtlemaze import *\nmake_board(3, 3)\ngiven_route()");
  await notebook.button("New maze").waitFor();

  await notebook.enter("from turtlemaze import *\nload_maze()");
  const picker = page.getByRole("button", { name: /^Maze: / });
  await picker.click();
  await page.getByRole("dialog").getByText("With loops").click();
  await notebook.enter("from turtlemaze import *\noops\nload_maze()");
  await page.reload();
  await page.locator(".run-status.problem").waitFor();
  expect(await picker.getAttribute("title")).toBe("With loops");
});
