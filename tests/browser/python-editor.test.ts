import { expect, test } from "vitest";
import { eventually, useNotebook } from "./notebook.ts";

const open = useNotebook();

const choose = (page, label) =>
  page.getByRole("combobox", { name: "Sketch language" }).first().selectOption({ label });

/** The names of the built files that a page has asked for, as they come. */
function watchFiles(page) {
  const files = [];
  page.context().on("request", (request) => files.push(request.url().split("/").at(-1)));
  return files;
}

test("typed Python is indented, completed and explained", async () => {
  const notebook = await open("#/playground", { withClock: true });
  const { page } = notebook;
  const { keyboard } = page;
  await choose(page, "Python");
  await notebook.editor.locator(".code-keyword", { hasText: "def" }).first().waitFor();
  await notebook.type("import turtle\nt = turtle.Turtle()\n");

  await keyboard.type("if t:\nt.forw");
  await eventually(() => page.locator(".cm-completionInfo").innerText()).toContain("forward(100)");
  // CodeMirror ignores keys for a moment after a list opens.
  await page.clock.runFor(150);
  await keyboard.press("Enter");
  await keyboard.type("(50)\nelse:\nprint(1, end=");
  await eventually(() => page.locator(".argument-hint mark").allInnerTexts()).toEqual([
    'end="\\n"',
  ]);
  await keyboard.type('"")\n');
  await keyboard.press("Backspace");
  await keyboard.type("t.left(9)");
  await keyboard.press("ControlOrMeta+/");
  expect(await notebook.code()).toBe(
    'import turtle\nt = turtle.Turtle()\nif t:\n    t.forward(50)\nelse:\n    print(1, end="")\n# t.left(9)',
  );
});

test("the reference changes language at one entry, and loads Python only then", async () => {
  const notebook = await open("#/");
  const { page } = notebook;
  const files = watchFiles(page);
  await notebook.visit("#/python");
  await page.getByText("Python runs here as it is").waitFor();
  await notebook.visit("#/reference/pickCell");
  await eventually(() => page.getByRole("log").allTextContents()).toEqual([
    expect.stringContaining("[1, 2]"),
  ]);
  await notebook.editor.waitFor();
  expect(files.filter((name) => name.startsWith("python"))).toEqual([]);

  await choose(page, "Python");
  await eventually(() => page.getByRole("log").allTextContents()).toEqual([
    expect.stringContaining("(1, 2)"),
  ]);
  const entry = page.locator('.reference [aria-current="true"]');
  expect(await entry.innerText()).toContain("pick_cell(name");
  await entry.locator(".code-keyword", { hasText: "import" }).waitFor();
  expect(files.some((name) => name.startsWith("python"))).toBe(true);

  files.length = 0;
  await page.reload();
  await page.getByRole("searchbox").fill("queue front");
  await page.getByRole("link", { name: /^deque.popleft/ }).click();
  await eventually(() => page.getByRole("log").allTextContents()).toEqual([
    expect.stringContaining("deque([2])"),
  ]);
  expect(files.filter((name) => name.startsWith("worker-"))).toEqual([]);
});
