import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readHandIn } from "../../src/workbook/hand-in.ts";
import { eventually, journey, lessonFile, neverGiveUp, openTab, useNotebook } from "./notebook.ts";
import { blockStorage, fillStorage } from "./storage.ts";

const open = useNotebook();

test("an edit is saved before it runs", async () => {
  const notebook = await open("#/exercise/carve");
  await notebook.page.getByLabel("Run as I type").uncheck();
  await notebook.type("print('kept');");
  await notebook.page.reload();
  expect(await notebook.code()).toBe("print('kept');");
});

journey("Reset can be undone, at once or after a reload", async () => {
  const notebook = await open("#/exercise/carve");
  await notebook.enter("print('mine');");
  await notebook.button("Reset").click();
  expect(await notebook.code()).toBe(lessonFile("01-carve-a-maze/carve/starter.ts"));
  await notebook.button("Undo").click();
  expect(await notebook.code()).toBe("print('mine');");

  await notebook.button("Reset").click();
  await notebook.page.reload();
  await notebook.button("Earlier versions").click();
  await notebook.page.getByRole("button", { name: /lines: 1 print/ }).click();
  expect(await notebook.code()).toBe("print('mine');");
});

test("Reset brings back the controls' values too, and Undo the student's", async () => {
  const notebook = await open("#/exercise/carve");
  const rows = notebook.page.getByLabel("rows");
  const initial = await rows.inputValue();
  await rows.fill("2.5");
  await eventually(() => notebook.status("Run result")).toMatch(/whole numbers/);
  await notebook.button("Reset").click();
  await eventually(() => notebook.status("Run result")).toMatch(/^Finished/);
  expect(await rows.inputValue()).toBe(initial);
  await notebook.button("Undo").click();
  await eventually(() => rows.inputValue()).toBe("2.5");
});

test("an edit can be undone after a visit to another page", async () => {
  const notebook = await open("#/playground");
  await notebook.enter("print('mine');");
  await notebook.enter("x");
  await notebook.page.getByRole("link", { name: "Turtle Maze" }).click();
  await notebook.page.locator(".hero").waitFor();
  await notebook.page.goBack();
  await notebook.editor.press("ControlOrMeta+z");
  expect(await notebook.code()).toBe("print('mine');");
});

test("two tabs follow each other, and neither erases the other's work", async () => {
  const first = await open("#/exercise/carve");
  const url = first.page.url();
  const second = await openTab(first.page.context(), url);
  const third = await openTab(first.page.context(), url.replace("carve", "spiral"));
  await second.settled();

  await first.enter("print('first');");
  await third.enter("print('third');");
  await eventually(() => second.editor.innerText()).toBe("print('first');");
  await second.enter("print('second');");

  await first.page.reload();
  await third.page.reload();
  expect([await first.code(), await third.code()]).toEqual(["print('second');", "print('third');"]);
  await first.button("Earlier versions").click();
  await first.page.getByRole("button", { name: /lines: 1 print/ }).click();
  expect(await first.code()).toBe("print('first');");
});

test("Undo is no longer offered for a Reset once another tab has typed", async () => {
  const first = await open("#/exercise/carve");
  await first.enter("print('first');");
  await first.button("Reset").click();
  await first.button("Undo").waitFor();
  const second = await openTab(first.page.context(), first.page.url());
  await second.enter("print('second');");
  await eventually(() => first.editor.innerText()).toBe("print('second');");
  expect(await first.button("Undo").count()).toBe(0);
});

test("a second tab runs a sketch that the first is still busy with", async () => {
  const first = await open("#/playground", { before: neverGiveUp });
  await first.settled();
  await first.type('/(a+)+$/.test("a".repeat(50) + "b");');
  await eventually(() => first.status("Run result")).toBe("Running…");
  const second = await openTab(first.page.context(), first.page.url());
  // Stop lights up only for a run that is under way.
  await second.button("Stop").and(second.page.locator(":not(.idle)")).waitFor();
  expect(await second.status("Run result")).toBe("Running…");
});

test.each([
  ["blocked", blockStorage],
  ["full", fillStorage],
])("where storage is %s the page works, says so and offers a download", async (_how, before) => {
  const notebook = await open("#/exercise/carve", { before });
  const { page } = notebook;
  await notebook.enter("print('not lost');");
  expect(await notebook.printed()).toBe("not lost\n");
  expect(await page.getByRole("alert").innerText()).toMatch(/not being saved/);

  await page.getByRole("link", { name: /Exercise 1/ }).click();
  await page.getByRole("link", { name: /Exercise 2/ }).click();
  await eventually(() => notebook.editor.innerText()).toBe("print('not lost');");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    notebook.button("Download my work").click(),
  ]);
  const { work } = readHandIn(readFileSync(await download.path(), "utf8"));
  expect(work.carve.code).toBe("print('not lost');");
});

test("switching the locale keeps the work", async () => {
  const notebook = await open("#/exercise/carve");
  await notebook.enter("print('mine');");
  await notebook.button("中文").click();
  await notebook.button("检查").waitFor();
  await notebook.page.reload();
  await notebook.button("检查").waitFor();
  expect(await notebook.code()).toBe("print('mine');");
});
