import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder } from "../cli/command.ts";
import { violationsOn } from "./axe.ts";
import { eventually, journey, openTab, useNotebook } from "./notebook.ts";

const open = useNotebook();
const MARKUP = '<img src="x" id="injected">';

const printedBy = (notebook) => eventually(async () => (await notebook.printed()).trim());
const listOf = ({ page }) => page.getByRole("region", { name: "My sketches" });
const listed = (notebook) => eventually(() => listOf(notebook).getByRole("link").allInnerTexts());
const titled = ({ page }, name) => page.getByRole("heading", { name, exact: true }).waitFor();
const alertOf = ({ page }) => eventually(() => page.getByRole("alert").innerText());

async function giveName({ page }, name) {
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await page.keyboard.press("Enter");
}

async function create(notebook, name, code) {
  await notebook.button("New sketch").click();
  await giveName(notebook, name);
  await titled(notebook, name);
  await notebook.enter(code);
}

async function saved(notebook, button) {
  const [download] = await Promise.all([
    notebook.page.waitForEvent("download"),
    notebook.button(button).click(),
  ]);
  return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
}

function fileOf(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function choose(notebook, ...files) {
  const chooser = notebook.page.waitForEvent("filechooser");
  await notebook.button("Open .py or .ts…").click();
  await (await chooser).setFiles(files);
}

async function drop({ page }, ...files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 600, y: 200, data });
}

journey("sketches are made, renamed, copied, saved, opened, deleted and brought back", async () => {
  const notebook = await open("#/playground");
  const { page } = notebook;
  await notebook.enter('print("playground");');
  await create(notebook, "Star", 'print("star");');
  const address = page.url();
  await notebook.button("Rename").click();
  await giveName(notebook, "星星");
  await titled(notebook, "星星");
  expect(page.url()).toBe(address);
  await eventually(() => page.title()).toMatch(/^星星 – /);

  await notebook.button("Make a copy").click();
  await notebook.button("Create").click();
  await titled(notebook, "星星 2");
  await printedBy(notebook).toBe("star");
  await notebook.enter('print("copy");');
  const file = await saved(notebook, "Save as .ts");
  expect(file).toEqual(["星星 2.ts", 'print("copy");']);
  await choose(notebook, fileOf(...file));
  await titled(notebook, "星星 3");
  await printedBy(notebook).toBe("copy");

  await listOf(notebook).getByRole("link", { name: "星星", exact: true }).click();
  await printedBy(notebook).toBe("star");
  await notebook.button("Delete").click();
  await listed(notebook).toEqual(["Playground", "星星 2", "星星 3"]);
  expect(await violationsOn(page)).toEqual([]);
  await notebook.button("Undo").click();
  await page.reload();
  await printedBy(notebook).toBe("star");
  await listed(notebook).toEqual(["Playground", "星星", "星星 2", "星星 3"]);
  expect(await violationsOn(page)).toEqual([]);

  await notebook.visit("#/playground");
  await printedBy(notebook).toBe("playground");
  await notebook.visit("#/work");
  const links = page.locator(".contents a");
  await eventually(() => links.allInnerTexts()).toEqual(["Playground", "星星", "星星 2", "星星 3"]);
  await page.getByRole("link", { name: "星星 2" }).click();
  await printedBy(notebook).toBe("copy");
});

test("by keyboard, a bad name is refused with the reason, and markup in a name stays text", async () => {
  const notebook = await open("#/playground");
  const { page } = notebook;
  const focused = () => eventually(() => page.evaluate(() => document.activeElement.textContent));
  await notebook.button("New sketch").press("Enter");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.type(`${MARKUP}\n`);
  await focused().toBe(MARKUP);

  await notebook.button("Make a copy").press("Enter");
  for (const [name, why] of [
    [" ", /Type a name/],
    ["x".repeat(51), /at most 50/],
    [MARKUP, /already have a sketch called “<img/],
  ]) {
    await giveName(notebook, name);
    await alertOf(notebook).toMatch(why);
  }
  expect(await violationsOn(page)).toEqual([]);
  await notebook.escapeDialog();
  await focused().toBe("Make a copy");
  await notebook.button("Delete").press("Enter");
  await focused().toBe(`“${MARKUP}” was deleted`);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await focused().toBe(MARKUP);
  await listed(notebook).toEqual(["Playground", MARKUP]);
  expect(await page.locator("#injected").count()).toBe(0);
});

test("a tab whose sketch another deletes can bring it back, and a stale address says why it is empty", async () => {
  const first = await open("#/playground");
  await create(first, "Tree", "print(1);");
  const address = first.page.url();
  const second = await openTab(first.page.context(), address);
  await second.enter("print(2);");
  await printedBy(first).toBe("2");
  await first.button("Delete").click();
  await titled(second, "“Tree” was deleted");
  await first.page.reload();
  await titled(first, "This sketch is not here");
  expect(await violationsOn(first.page)).toEqual([]);
  const keys = await first.page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.includes("work:"))).toEqual([]);

  await second.visit("#/");
  await second.visit("#/playground");
  await second.button("Bring back “Tree”").click();
  for (const tab of [first, second]) {
    await titled(tab, "Tree");
    await printedBy(tab).toBe("2");
  }
});

test("files dropped on any page become new sketches, and each that cannot is named", async () => {
  const notebook = await open("#/exercise/carve");
  const { page } = notebook;
  await notebook.enter('print("mine"); showMaze();');
  await drop(notebook, fileOf("Hello.PY", Buffer.from('\ufeffprint(None, "你好")\r\n', "utf16le")));
  await titled(notebook, "Hello");
  await printedBy(notebook).toBe("None 你好");
  expect(await saved(notebook, "Save as .py")).toEqual(["Hello.py", 'print(None, "你好")\n']);

  await notebook.button("Export").click();
  expect((await saved(notebook, /SVG/))[0]).toBe("Hello-1.svg");

  await notebook.visit("#/work");
  await titled(notebook, "My work");
  const [empty, binary] = [fileOf("empty.py", ""), fileOf("film.ts", Buffer.alloc(9))];
  await drop(notebook, empty, fileOf("Hello.ts", "print(3);"), binary);
  await titled(notebook, "Hello 2");
  await alertOf(notebook).toMatch(
    /“empty.py” was not opened. It is empty.\s“film.ts” .* not plain/,
  );
  await printedBy(notebook).toBe("3");
  await page.keyboard.press("Escape");
  await choose(notebook, fileOf("notes.txt", "print(4);"));
  await alertOf(notebook).toMatch(/“notes.txt” .* ends in .py or .ts/);
  await listed(notebook).toEqual(["Playground", "Hello", "Hello 2"]);
  await notebook.visit("#/exercise/carve");
  await printedBy(notebook).toBe("mine");
});

test("a link is kept as a new sketch, with its inputs, unless there are too many", async () => {
  const sender = await open("#/playground");
  await create(sender, "Gift", 'print(param("n", 1));');
  await sender.set("n", 7);
  await sender.button("Share").click();
  const link = await sender.page.getByRole("textbox", { name: "Link to this sketch" }).inputValue();

  const reader = await open("#/playground");
  await reader.enter('print("mine");');
  await reader.page.goto(link);
  await reader.button("Keep as a new sketch").waitFor();
  expect(await reader.page.getByText("It comes from").count()).toBe(0);
  await reader.button("Keep as a new sketch").click();
  await listed(reader).toEqual(["Playground", "Shared sketch"]);
  await printedBy(reader).toBe("7");
  await reader.visit("#/playground");
  await printedBy(reader).toBe("mine");
  await reader.settled();

  await drop(reader, ...Array.from({ length: 104 }, (_, n) => fileOf(`${n}.ts`, `print(${n});`)));
  await alertOf(reader).toMatch(/“99.ts” .* at most 100 sketches[^]*not opened: 2/);
  await reader.page.goto(link);
  await reader.button("Keep as a new sketch").click();
  await alertOf(reader).toMatch(/^You can have at most 100 sketches/);
});
