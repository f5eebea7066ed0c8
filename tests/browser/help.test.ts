import { expect, test } from "vitest";
import { eventually, journey, useNotebook } from "./notebook.ts";

const open = useNotebook();

const WORKER = /\/worker-[\w-]+\.js$/;

/** The playground, with some code in it and the cursor at its end. */
async function openEditor(code, options?) {
  const notebook = await open("#/playground", { withClock: true, ...options });
  const { page } = notebook;
  await notebook.enter(code);
  return {
    notebook,
    page,
    keyboard: page.keyboard,
    list: page.locator(".cm-tooltip-autocomplete"),
    options: () => page.locator(".cm-completionLabel").allInnerTexts(),
    hint: page.locator(".argument-hint"),
  };
}

/** CodeMirror ignores keys for a moment after a list opens, so that none is taken by surprise. */
async function waitForList({ page, options }, first) {
  await eventually(async () => (await options())[0]).toBe(first);
  await page.clock.runFor(150);
}

/** Runs in the page. */
function countUnanswered() {
  window.unanswered = 0;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...args) {
    window.unanswered++;
    this.addEventListener("message", () => window.unanswered--, { once: true });
    postMessage.apply(this, args);
  };
}

/** Passes the editor's pauses before it asks the service, and before it shows an answer. */
async function letHelpAnswer(page) {
  await page.clock.runFor(200);
  await eventually(() => page.evaluate(() => window.unanswered)).toBe(0);
  await page.clock.runFor(200);
}

async function pointAt(page, word) {
  const box = await page.locator(".cm-line").getByText(word, { exact: true }).last().boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 2 });
}

journey("completion shows an example, and Enter or Tab finishes a name", async () => {
  const editing = await openEditor("const stepSize = 5;\n");
  const { notebook, page, keyboard } = editing;
  await keyboard.type("forw");
  await waitForList(editing, "forward");
  await eventually(() => page.locator(".cm-completionInfo").innerText()).toContain("forward(100);");
  await keyboard.press("Enter");
  await keyboard.type("(step");
  await waitForList(editing, "stepSize");
  await keyboard.press("Tab");
  expect(await notebook.code()).toBe("const stepSize = 5;\nforward(stepSize)");
});

test("Enter after a finished word makes a new line, unless another name was chosen", async () => {
  const editing = await openEditor("const col = 1;\n");
  const { notebook, keyboard } = editing;
  await keyboard.type("let a = col");
  await waitForList(editing, "col");
  await keyboard.press("Enter");
  await keyboard.type("a = col");
  await waitForList(editing, "col");
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  expect(await notebook.code()).toBe("const col = 1;\nlet a = col\na = color");
});

test("nothing opens in a comment, a string, a number or a composition", async () => {
  const editing = await openEditor("", { before: countUnanswered });
  const { page, keyboard, list, hint } = editing;
  await keyboard.type("rando");
  await waitForList(editing, "random");
  await keyboard.type("m;\n");
  await eventually(() => list.count()).toBe(0);
  await page.evaluate(() => {
    window.opened = 0;
    const count = () =>
      (window.opened += document.querySelectorAll(
        ".cm-tooltip-autocomplete, .argument-hint",
      ).length);
    new MutationObserver(count).observe(document.body, { childList: true, subtree: true });
  });

  for (const text of ["// goto(for", '\n"goto(for', '";\n1.']) {
    await keyboard.type(text);
    await letHelpAnswer(page);
  }
  await keyboard.type("5;\n");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.imeSetComposition", {
    text: "fo",
    selectionStart: 2,
    selectionEnd: 2,
  });
  await letHelpAnswer(page);
  expect(await page.evaluate(() => window.opened)).toBe(0);

  await devtools.send("Input.insertText", { text: "佛" });
  await keyboard.type(";\ngoto(");
  await eventually(() => hint.count()).toBe(1);
});

test("hover text describes our names, JavaScript's and the student's, in Chinese too", async () => {
  const code = "// <b>Mine</b>\nfunction hop(far) {}\nhop(1);\nfd(1);\n[1].shift();";
  const { page } = await openEditor(code, { locale: "zh-CN" });
  for (const [word, words] of [
    ["shift", "出队"],
    ["fd", "forward(100);"],
    ["hop", "<b>Mine</b>"],
  ]) {
    await page.mouse.move(0, 0);
    await pointAt(page, word);
    await eventually(async () =>
      String(await page.locator(".help-card").allInnerTexts()),
    ).toContain(words);
  }
});

test("an argument hint follows the cursor, and closes after the call or on Escape", async () => {
  const { keyboard, hint } = await openEditor("function hop(far, high) {}\n");
  const current = () => hint.locator("mark").allInnerTexts();
  await keyboard.type("paint(");
  await eventually(current).toEqual(["r: number"]);
  expect(await hint.innerText()).toContain('paint(1, 3, "tomato");');
  await keyboard.type("1, ");
  await eventually(current).toEqual(["c: number"]);
  await keyboard.type("2);");
  await eventually(() => hint.count()).toBe(0);

  await keyboard.type("\nhop(1, ");
  await eventually(current).toEqual(["high"]);
  await keyboard.press("Escape");
  expect(await hint.count()).toBe(0);
});

test("the service is asked for once, and not by a reader", async () => {
  const notebook = await open("#/playground", {
    before: () => {
      window.starts = [];
      window.Worker = class extends Worker {
        constructor(...args) {
          super(...args);
          window.starts.push(String(args[0]));
        }
      };
    },
  });
  const starts = () => notebook.page.evaluate(() => window.starts);
  await notebook.editor.waitFor();
  await notebook.seek(3);
  await notebook.showTree();
  expect(await starts()).toEqual([]);
  for (const code of ["left(1);", "left(2);"]) await notebook.enter(code);
  expect(await starts()).toEqual([expect.stringMatching(WORKER)]);
});

test("without the service, editing works as before", async () => {
  const notebook = await open("#/");
  const { page } = notebook;
  let wasRefused = false;
  await page.context().route(WORKER, (route) => route.abort().then(() => (wasRefused = true)));
  await page.getByRole("link", { name: "Playground", exact: true }).click();
  await notebook.enter("// Alone\n");
  await eventually(() => wasRefused).toBe(true);
  await page.keyboard.type("print(6 * 7)\nprint");
  await page.keyboard.type("(1)");
  await eventually(() => notebook.printed()).toContain("42");
  expect(await notebook.code()).toBe("// Alone\nprint(6 * 7)\nprint(1)");
});
