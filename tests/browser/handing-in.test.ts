import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { readHandIn, writeHandIn } from "../../src/workbook/hand-in.ts";
import { HAND_IN } from "../workbook/samples.ts";
import { violationsOn } from "./axe.ts";
import { eventually, journey, lessonFile, openTab, useNotebook } from "./notebook.ts";
import { blockStorage } from "./storage.ts";

const open = useNotebook();
const SAMPLE = resolve("tests/fixtures/formats/hand-in-1.json");
const MARKUP = '<img src="x" id="injected">';

const storedIn = ({ page }) => page.evaluate(() => ({ ...localStorage }));
const goTo = ({ page }, route) => page.evaluate((hash) => (location.hash = hash), route);
const textOf = ({ page }, role) => eventually(() => page.getByRole(role).innerText());
const nameIn = ({ page }) => page.getByLabel("Your name");

async function saved(notebook, button) {
  const [download] = await Promise.all([
    notebook.page.waitForEvent("download"),
    notebook.button(button).click(),
  ]);
  const text = readFileSync(await download.path(), "utf8");
  return { name: download.suggestedFilename(), text, ...readHandIn(text) };
}

async function choose(notebook, name, text) {
  const chooser = notebook.page.waitForEvent("filechooser");
  await notebook.button("Restore from a file…").click();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

async function drop({ page }, file) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 600, y: 200, data });
}

journey("a student saves a file, clears the computer and its tabs, and restores", async () => {
  const other = await open("#/exercise/carve");
  await other.enter("print('stored');");
  await other.page.evaluate(() => localStorage.setItem("turtle-maze:fractals:work:a", "{}"));
  await other.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await other.enter("print('only in memory');");

  const notebook = await openTab(other.page.context(), other.page.url().replace(/#.*/, "#/work"));
  await notebook.button("Save my work as a file").click();
  await textOf(notebook, "alert").toMatch(/Type your name/);
  await nameIn(notebook).fill("李明/3班");
  const file = await saved(notebook, "Save my work as a file");
  expect([file.name, file.student]).toEqual(["李明 3班 - turtle-maze.json", "李明/3班"]);
  await textOf(notebook, "main").toMatch(/Lesson 1 · .*\s+TypeScript · lines: 1/);

  const before = await storedIn(notebook);
  await notebook.button("Clear this computer…").click();
  expect(await violationsOn(notebook.page)).toEqual([]);
  await notebook.page.keyboard.press("Enter");
  expect(await storedIn(notebook)).toEqual(before);
  await notebook.button("Clear this computer…").click();
  expect((await saved(notebook, "Save this computer's work first")).work).toEqual(file.work);
  await Promise.all([other.page.waitForEvent("load"), notebook.button("Clear everything").click()]);
  await notebook.page.getByText("clear for the next student").waitFor();
  await other.editor.press("ControlOrMeta+z");
  expect(await other.code()).toBe(lessonFile("01-carve-a-maze/carve/starter.ts"));
  await eventually(() => storedIn(notebook)).toEqual({ "turtle-maze:fractals:work:a": "{}" });
  expect(await nameIn(notebook).inputValue()).toBe("");

  await choose(notebook, "renamed.txt", file.text);
  await eventually(() => other.editor.innerText()).toBe("print('stored');");
  expect(await nameIn(notebook).inputValue()).toBe("李明/3班");
});

test("a file dropped on a lesson asks first, and replaces or removes only what was agreed", async () => {
  const notebook = await open("#/exercise/carve");
  await notebook.enter("print('here');");
  const before = await storedIn(notebook);
  await drop(notebook, SAMPLE);
  await textOf(notebook, "dialog").toMatch(
    /李明 · sketches: 3, passed: 1 \(1 changed since\)[^]*Lesson 1 · /,
  );
  await textOf(notebook, "dialog").not.toContain("names differ");
  expect(await violationsOn(notebook.page)).toEqual([]);
  await notebook.page.keyboard.press("Escape");
  expect(await storedIn(notebook)).toEqual(before);

  await drop(notebook, SAMPLE);
  await notebook.button("Restore").click();
  await notebook.page.getByText("Show the code").click();
  await textOf(notebook, "main").toMatch(/Restored from[^]*no longer in this course[^]*left\(90\)/);
  expect(await violationsOn(notebook.page)).toEqual([]);
  const { carve } = (await saved(notebook, "Save my work as a file")).work;
  expect([carve.code, carve.earlier[0].code]).toEqual([HAND_IN.work.carve.code, "print('here');"]);

  const work = { [MARKUP]: { version: 1, code: MARKUP } };
  const mazes = [{ ...HAND_IN.mazes[0], name: MARKUP }];
  const next = { student: MARKUP, work, mazes, unreadable: {} };
  await choose(notebook, MARKUP, writeHandIn({ ...HAND_IN, ...next }));
  await textOf(notebook, "dialog").toContain("The two names differ");
  await notebook.page.getByLabel("Somebody else's").check();
  await textOf(notebook, "dialog").toContain(MARKUP);
  await notebook.button("Remove and restore").click();
  await textOf(notebook, "main").toContain(`Restored from “${MARKUP}”`);
  const {
    student,
    work: kept,
    mazes: shelf,
    unreadable,
  } = await saved(notebook, "Save my work as a file");
  expect({ student, work: kept, mazes: shelf, unreadable }).toEqual(next);
  expect(await notebook.page.locator("#injected").count()).toBe(0);
});

test("a file dropped on an empty home page asks first, and can go to the class overview", async () => {
  const notebook = await open("#/");
  await notebook.page.locator(".hero").waitFor();
  await drop(notebook, SAMPLE);
  await textOf(notebook, "dialog").toMatch(/李明 · sketches: 3/);
  expect(await violationsOn(notebook.page)).toEqual([]);
  await notebook.button("Open in the class overview").click();
  await notebook.page.getByRole("rowheader", { name: "李明" }).waitFor();
  expect(await storedIn(notebook)).toEqual({});
});

test("Undo does not bring back the code of the student whose work was removed", async () => {
  const notebook = await open("#/exercise/carve");
  await notebook.enter("print('private');");
  // The editor's history is kept for as long as the code is the same, as the starter is.
  await notebook.button("Reset").click();
  await goTo(notebook, "#/work");
  await choose(notebook, "next.json", writeHandIn({ ...HAND_IN, work: {} }));
  await notebook.page.getByLabel("Somebody else's").check();
  await notebook.button("Remove and restore").click();
  await goTo(notebook, "#/exercise/carve");
  await notebook.editor.press("ControlOrMeta+z");
  expect(await notebook.code()).toBe(lessonFile("01-carve-a-maze/carve/starter.ts"));
});

test("a pass says when its code has changed, and a reminder stays until a file is saved", async () => {
  const before = () => {
    if (navigator.storage)
      navigator.storage.persist = async () => (window.wasAskedToPersist = true);
  };
  const notebook = await open("#/exercise/spiral", { before });
  const { page } = notebook;
  const reminder = page.getByText("Some of your work is only in this browser");
  const note = page.getByText("Passed, changed since");
  await notebook.enter(lessonFile("00-meet-the-turtle/spiral/solution.ts"));
  await notebook.button("Check").click();
  await page.getByRole("img", { name: "Passed", exact: true }).waitFor();
  expect([await reminder.count(), await page.evaluate("wasAskedToPersist")]).toEqual([0, true]);
  await notebook.button("Reset").click();
  await note.waitFor();

  await page.clock.setFixedTime(Date.now() + 21 * 60_000);
  await notebook.enter("print(1);");
  await reminder.waitFor();
  expect(await violationsOn(page)).toEqual([]);
  await page.getByRole("link", { name: "Save a file…" }).click();
  await nameIn(notebook).fill("Ann");
  await saved(notebook, "Save my work as a file");
  expect(await note.count()).toBe(1);
  await goTo(notebook, "#/");
  await page.locator(".hero").waitFor();
  expect([await reminder.count(), await note.count()]).toEqual([0, 1]);
});

test("a saved pass is withdrawn when that very code fails its check", async () => {
  const notebook = await open("#/work");
  const work = { spiral: { version: 1, code: "forward(1);", passedCode: "forward(1);" } };
  await choose(notebook, "old.json", writeHandIn({ ...HAND_IN, work }));
  await notebook.page.getByRole("link", { name: /Wind a spiral/ }).click();
  const tick = notebook.page.getByRole("img", { name: "Passed", exact: true });
  await tick.waitFor();
  await notebook.button("Check").click();
  await tick.waitFor({ state: "detached" });
  expect(await notebook.code()).toBe("forward(1);");
});

test("a wrong file names the cause, and without storage a right one is open for the visit", async () => {
  const notebook = await open("#/work", { before: blockStorage });
  const refusal = () => notebook.page.getByRole("main").getByRole("alert").innerText();
  for (const [text, cause] of [
    [
      writeHandIn({ ...HAND_IN, course: "another", courseTitle: MARKUP }),
      `another course, “${MARKUP}”`,
    ],
    [writeHandIn(HAND_IN).replace('"version": 2', '"version": 3'), "newer version"],
    [writeHandIn(HAND_IN).slice(0, -40), "damaged"],
    ["#####\n#S E#\n#####", "not a file saved from"],
  ]) {
    await choose(notebook, "a.json", text);
    await eventually(refusal).toContain(cause);
  }
  await drop(notebook, SAMPLE);
  await textOf(notebook, "main").toMatch(/is open, but this browser's storage is blocked or full/);
  await goTo(notebook, "#/playground");
  expect(await notebook.code()).toBe("circle(40);\n");
  expect(await saved(notebook, "Download my work")).toMatchObject({
    ...HAND_IN,
    savedAt: expect.any(Number),
  });
});

test("My work lists exercises in the course's order, whichever was begun first", async () => {
  const notebook = await open("#/exercise/carve");
  await notebook.enter("print(2);");
  await goTo(notebook, "#/exercise/neighbours");
  await eventually(() => notebook.editor.innerText()).toContain("function neighbours");
  await notebook.enter("print(1);");
  await goTo(notebook, "#/work");
  await textOf(notebook, "main").toMatch(/Find the neighbours[^]*Carve the maze/);
});
