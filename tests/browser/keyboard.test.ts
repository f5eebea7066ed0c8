import { expect, test } from "vitest";
import { litLineOf } from "./looking.ts";
import { eventually, journey, lessonFile, useNotebook } from "./notebook.ts";

const open = useNotebook();

const MOST_TABS = 120;
const LIT = [255, 196, 0];

/** A student with no mouse. Nothing here gives the focus to an element but a key. */
function keysOf({ page }) {
  const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);
  async function press(...keys) {
    for (const key of keys) await page.keyboard.press(key);
  }
  async function tabTo(locator, key = "Tab") {
    for (let tabs = 0; !(await hasFocus(locator)); tabs++) {
      expect(tabs, `Tab never reaches ${locator}`).toBeLessThan(MOST_TABS);
      await press(key);
    }
  }
  async function choose(locator, key?) {
    await tabTo(locator, key);
    await press("Enter");
  }
  return { hasFocus, press, tabTo, choose };
}

journey("a lesson is done by keyboard alone, from home to the next lesson", async () => {
  const notebook = await open("#/", { reducedMotion: "reduce" });
  const { page, stage, editor } = notebook;
  const { hasFocus, press, tabTo, choose } = keysOf(notebook);
  const caption = () => eventually(() => page.locator(".caption p").innerText());

  await choose(page.locator('.route a[href$="01-carve-a-maze"]'));
  await choose(page.getByRole("link", { name: /The turtle has reached the end/ }));
  await eventually(() => notebook.status("Prediction result")).toMatch(/^Click the cell/);
  await tabTo(stage);
  await press("Enter");
  await caption().toBe("(0, 4) · turtle · ivory line: left");
  await press("ArrowLeft", "Enter");
  await eventually(() => notebook.status("Prediction result")).toMatch(/^Right!/);

  // Each of these controls vanishes when it is used.
  await choose(notebook.button("Ask me again"), "Shift+Tab");
  const typedCell = page.getByLabel("Or type the cell");
  await eventually(() => hasFocus(typedCell)).toBe(true);
  await page.keyboard.type("0,0\n");
  await eventually(() => notebook.status("Prediction result")).toMatch(/^You chose \(0, 0\)/);
  expect(await hasFocus(notebook.button("Play on"))).toBe(true);
  expect(await notebook.button("Pause").count()).toBe(0);

  await choose(page.locator('.activity > a[href$="/neighbours"]'), "Shift+Tab");
  await notebook.button("Check").waitFor();
  await choose(notebook.button("Skip to the code"));
  expect(await hasFocus(page.locator(".workspace"))).toBe(true);
  await tabTo(editor);
  await page.getByText("To leave, press Esc and then Tab").waitFor();
  const solution = lessonFile("01-carve-a-maze/neighbours/solution.ts");
  await press("ControlOrMeta+a");
  await page.keyboard.insertText(solution);
  await page.keyboard.type('print("done");');
  await press("ControlOrMeta+Shift+Enter");
  await eventually(() => notebook.status("Check result")).toBe("Passed. Well done!");

  // With everything selected, a Tab that stayed in the editor would change the code.
  await press("ControlOrMeta+a", "Escape");
  await choose(notebook.button("Compare"), "Shift+Tab");
  await eventually(() => notebook.status("Comparison result")).toMatch(/same places/);
  await tabTo(page.getByRole("application", { name: /^The reference's drawing/ }));
  await press("Escape");
  await eventually(() => hasFocus(notebook.button("Compare"))).toBe(true);

  await notebook.settled();
  await tabTo(notebook.timeline);
  await press("Home", "Shift+ArrowRight", "Shift+ArrowRight");
  await eventually(() => page.locator(".picture-pane > .spoken").textContent()).toMatch(
    /^Line \d+, depth 1: goto\(.* The turtle is at cell \(1, 0\), facing down\.$/,
  );

  await tabTo(stage, "Shift+Tab");
  await press("Enter", "Shift+ArrowDown", "Shift+ArrowRight", "Shift+ArrowRight");
  await eventually(() => notebook.printed()).toBe("0 2\n2 2\n1 1\n1 3\ndone\n");
  await caption().toBe("(1, 2) · cell · gold line: up; down; left; right");
  await press("ArrowUp", "Enter");
  expect(await litLineOf(notebook)).toMatch(/^goto/);
  await eventually(() => notebook.printed()).toBe("0 2\n");

  await choose(page.locator('.neighbours a[rel="next"]'), "Shift+Tab");
  await eventually(() => page.url()).toMatch(/02-remember-the-route$/);
  await notebook.visit("#/exercise/neighbours");
  await notebook.button("Check").waitFor();
  expect(await notebook.code()).toBe(`${solution}print("done");`);
});

test("the editor's keys do what a pointer does, and no button takes the focus away with it", async () => {
  const notebook = await open("#/playground", { reducedMotion: "reduce" });
  const { page, editor } = notebook;
  const { hasFocus, press, tabTo, choose } = keysOf(notebook);
  const announced = () => eventually(() => page.evaluate(() => window.announced));
  await notebook.enter("pensize(9);\nforward(90);\nleft(90);");
  // The editor takes an announcement away again after a moment.
  await page.locator(".cm-announced").evaluate((element) => {
    const keep = () => (window.announced = element.textContent.trim() || window.announced);
    new MutationObserver(keep).observe(element, { childList: true });
  });

  await press("Tab");
  expect(await hasFocus(editor)).toBe(true);
  await press("Shift+Tab", "ArrowUp", "Home");
  await notebook.settled();
  await press("ArrowUp", "ArrowDown");
  await eventually(() => notebook.pixelsOf(LIT)).toBeGreaterThan(50);
  await press("ControlOrMeta+i");
  await page.locator(".cm-tooltip .help-card", { hasText: "forward" }).waitFor();
  await announced().toMatch(/^forward\(.*drawn by line 2: 1\.$/);

  await press("ControlOrMeta+b");
  await announced().toBe("Breakpoint set on line 2");
  await press("ControlOrMeta+Enter");
  await eventually(() => litLineOf(notebook)).toBe("forward(90);");

  await notebook.enter("print(True);");
  await press("Escape");
  await choose(page.locator("button.fix").first());
  await eventually(() => notebook.printed()).toBe("true\n");
  expect(await hasFocus(editor)).toBe(true);

  await press("Escape");
  await choose(notebook.button("Reset"), "Shift+Tab");
  await choose(notebook.button("Undo"));
  await eventually(() => hasFocus(page.getByRole("region", { name: "Code" }))).toBe(true);

  await tabTo(notebook.stage);
  await press("+");
  await choose(notebook.button("Zoom out"));
  await eventually(() => notebook.button("Zoom out").isDisabled()).toBe(true);
  expect(await hasFocus(notebook.button("Zoom out"))).toBe(true);
});
