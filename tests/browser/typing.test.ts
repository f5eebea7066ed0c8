import { expect, test } from "vitest";
import { eventually, journey, lessonFile, useNotebook } from "./notebook.ts";

const open = useNotebook();

const warningsIn = ({ page }) =>
  page.getByRole("list", { name: "Warnings" }).getByRole("listitem").allInnerTexts();

/** Opens the playground with its timers under the test's control, so that a busy machine cannot run them out. */
async function openWithStoppedClock(code) {
  const notebook = await open("#/playground", { withClock: true });
  await notebook.enter(code);
  await notebook.page.clock.pauseAt(Date.now() + 60_000);
  return notebook;
}

test("the line being typed gets no complaint until it is left", async () => {
  const notebook = await openWithStoppedClock("print(1);\n");
  const { page } = notebook;
  await page.keyboard.type("left 90");
  await page.clock.runFor(1500);
  expect(await notebook.status("Run result")).toMatch(/^Finished/);
  expect(await page.locator(".line-problem").count()).toBe(0);

  await page.keyboard.press("ArrowUp");
  await page.clock.runFor(200);
  await eventually(() => notebook.status("Run result")).toMatch(/^Line 2/);
});

test("a line left unfinished is explained after a pause", async () => {
  const notebook = await open("#/playground");
  await notebook.enter("print(1);\n");
  await notebook.page.keyboard.type("left 90");
  await eventually(() => notebook.status("Run result")).toMatch(/^Line 2/);
});

test("nothing runs during an input method's composition", async () => {
  const notebook = await open("#/playground", { withClock: true });
  const { page } = notebook;
  await notebook.enter('print("");');
  for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowLeft");

  const method = await page.context().newCDPSession(page);
  await method.send("Input.imeSetComposition", {
    text: "ni hao",
    selectionStart: 6,
    selectionEnd: 6,
  });
  await eventually(() => notebook.editor.innerText()).toBe('print("ni hao");');
  // Several times the pause after which an ordinary edit runs. A run would by now be mentioned, or over.
  await page.clock.runFor(1200);
  expect(await notebook.status("Run result")).toMatch(/^Finished/);
  expect(await notebook.printed()).toBe("\n");

  await method.send("Input.insertText", { text: "你好" });
  await eventually(() => notebook.printed()).toBe("你好\n");
});

test("typing one's own closing braces does not double them", async () => {
  const notebook = await open("#/playground");
  await notebook.enter("// Mine\n");
  await notebook.page.keyboard.type("if (true) {\nif (true) {\nprint(1);\n}\n}");
  expect(await notebook.code()).toBe("// Mine\nif (true) {\n  if (true) {\n    print(1);\n  }\n}");
});

test("Chinese punctuation is named, and mended in one click", async () => {
  const notebook = await open("#/playground");
  await notebook.enter("print（1，“好，”）；\nprint(２);");
  expect(await notebook.status("Run result")).toMatch(/^Line 1: .*（/);
  await notebook.page.locator("button.fix").click();
  await eventually(() => notebook.printed()).toBe("1 好，\n2\n");
});

journey("a misspelt name is mended in one click, which can be undone", async () => {
  const notebook = await open("#/playground");
  await notebook.enter("forwrd(10);\nprint(xcor());");
  await notebook.page.getByRole("button", { name: /forward/ }).click();
  await eventually(() => notebook.printed()).toBe("10\n");
  await notebook.editor.press("ControlOrMeta+z");
  expect(await notebook.code()).toContain("forwrd(10);");
});

test("a slip is underlined and listed, and its fix mends it", async () => {
  const notebook = await open("#/playground");
  await notebook.enter("const queue = [1, 2];\nprint(queue.pop(0));");
  expect(await warningsIn(notebook)).toEqual([expect.stringMatching(/^Line 2[^]*shift/)]);
  expect(await notebook.page.locator(".cm-lintRange-warning").count()).toBeGreaterThan(0);
  await notebook.page.locator(".warnings .fix").click();
  await eventually(() => notebook.printed()).toBe("1\n");
  expect(await warningsIn(notebook)).toEqual([]);
});

test("a slip shows beside the check that it fails", async () => {
  const notebook = await open("#/exercise/linked");
  await notebook.enter(
    lessonFile("03-loops/linked/solution.ts").replace(/function linked[^]*?\n}/, (whole) =>
      whole.replace(/\{[^]*/, "{\n  return route[r][c].includes([i, j]);\n}"),
    ),
  );
  await notebook.button("Check").click();
  await notebook.page.locator(".verdict.failed").waitFor();
  expect(await warningsIn(notebook)).toHaveLength(1);
});

test("pasted Python gets one message, and a habit of Python's a link to the guide", async () => {
  const notebook = await open("#/playground");
  await notebook.enter(
    "import turtle\ndef square(n):\n    for i in range(4):\n        turtle.forward(n)\n",
  );
  expect(await notebook.status("Run result")).toMatch(/Python/);
  expect(await warningsIn(notebook)).toEqual([]);
  await notebook.enter("const size = 1;\nif (size > 0):\n  forward(size);");
  await notebook.page.locator(".run-status").getByRole("link").click();
  await notebook.page.getByRole("heading", { name: "Python and TypeScript" }).waitFor();
});
