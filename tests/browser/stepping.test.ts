import { expect, test } from "vitest";
import {
  callsOf,
  codeLine,
  colorAt,
  litLineOf,
  playOn,
  THREAD,
  toggleBreakpoint,
} from "./looking.ts";
import { eventually, journey, useNotebook } from "./notebook.ts";

const open = useNotebook();

const RED = [255, 0, 0];
const CORNER = `function side(length) {
  forward(length);
  left(90);
  print("drew", length);
}
pencolor("red");
pensize(20);
side(200);
side(150);
side(100);
print("end");`;

async function openCorner() {
  const notebook = await open("#/playground");
  await notebook.showMore();
  await notebook.enter(CORNER);
  await notebook.seek(0);
  return notebook;
}

/** Each way of stepping in turn from the first step, with the line that is then lit. */
const TOUR = [
  ["Forward one line", "ArrowRight", "pensize(20);"],
  ["Forward over calls", "ArrowDown", "side(200);"],
  ["Forward over calls", "ArrowDown", "side(150);"],
  ["Forward one line", "ArrowRight", "function side(length) {"],
  ["Forward one line", "ArrowRight", "forward(length);"],
  ["Forward one line", "ArrowRight", "left(90);"],
  ["Back one line", "ArrowLeft", "forward(length);"],
  ["Forward out of this call", "Shift+ArrowDown", "side(150);"],
  ["Forward one turtle move", "Shift+ArrowRight", "forward(length);"],
  ["Back out of this call", "Shift+ArrowUp", "side(100);"],
  ["Back over calls", "ArrowUp", "side(150);"],
  ["Forward one turtle move", "Shift+ArrowRight", "forward(length);"],
  ["Back one turtle move", "Shift+ArrowLeft", "forward(length);"],
];

test("buttons, and keys on the timeline or the stage, step by line, move, over and out", async () => {
  const notebook = await openCorner();
  const ways = [
    (button) => notebook.button(button).click(),
    (_button, key) => notebook.timeline.press(key),
    (_button, key) => notebook.stage.press(key),
  ];
  for (const way of ways) {
    await notebook.seek(0);
    for (const [button, key, line] of TOUR) {
      await way(button, key);
      await eventually(() => notebook.page.locator(".line-current").textContent()).toContain(line);
    }
    expect(await callsOf(notebook)).toEqual(["side(200) line 2", "sketch line 8"]);
  }
});

journey("a step shows ink, printing and line counts so far, and later ink faintly", async () => {
  const notebook = await openCorner();
  const countOf = (text) => codeLine(notebook, text).getAttribute("data-count");
  expect(await notebook.printed()).toBe("");

  await notebook.button("Forward one turtle move").click();
  await notebook.button("Forward one turtle move").click();
  expect(await litLineOf(notebook, "caller")).toBe("side(150);");
  expect(await notebook.printed()).toBe("drew 200\n");
  expect(await Promise.all(["forward", "left", "side(100)"].map(countOf))).toEqual([
    "×2",
    "×1",
    null,
  ]);
  expect(await colorAt(notebook, await notebook.locate([200, 60]))).toEqual(RED);
  const [red, green] = await colorAt(notebook, await notebook.locate([120, 150]));
  expect([red, green > 180 && green < 230]).toEqual([255, true]);

  await notebook.timeline.press("End");
  expect(await litLineOf(notebook)).toBeUndefined();
  expect(await notebook.printed()).toBe("drew 200\ndrew 150\ndrew 100\nend\n");
  expect(await countOf("left")).toBe("×3");
  expect(await colorAt(notebook, await notebook.locate([120, 150]))).toEqual(RED);
});

test("the scrubber is dragged over a chart of the depth of calls", async () => {
  const notebook = await open("#/playground");
  const { mouse } = notebook.page;
  await notebook.enter("function dive(n) {\n  if (n > 1) dive(n - 1);\n}\ndive(40);");
  const chart = notebook.page.getByRole("img", { name: /The deepest is 40\./ });
  const isFilledAtTop = await chart.evaluate((svg) => {
    const { width, height } = svg.viewBox.baseVal;
    const at = (share) => ({ x: width * share, y: height * 0.2 });
    return [0.1, 0.75, 0.97].map((share) => svg.firstChild.isPointInFill(at(share)));
  });
  expect(isFilledAtTop).toEqual([false, true, false]);

  const { x, y, width, height } = await chart.boundingBox();
  await mouse.move(x + width * 0.3, y + height / 2);
  await mouse.down();
  await mouse.move(x + width * 0.75, y + height / 2, { steps: 4 });
  await mouse.up();
  expect((await callsOf(notebook))[0]).toMatch(/^dive\([1-5]\)/);
});

journey("playing stops at a breakpoint either way, until it is taken away", async () => {
  const notebook = await openCorner();
  const stopsAt = async (button) => (await playOn(notebook, button), (await callsOf(notebook))[0]);
  await toggleBreakpoint(notebook, 3);
  expect(await stopsAt("Play")).toBe("side(200) line 3");
  expect(await stopsAt("Play")).toBe("side(150) line 3");
  expect(await stopsAt("Play backwards")).toBe("side(200) line 3");

  await notebook.timeline.press("Space");
  await eventually(async () => (await callsOf(notebook))[0]).toBe("side(150) line 3");
  await notebook.button("Pause").waitFor({ state: "detached" });
  await notebook.timeline.press("Shift+Space");
  await eventually(async () => (await callsOf(notebook))[0]).toBe("side(200) line 3");

  await toggleBreakpoint(notebook, 3);
  await codeLine(notebook, "end").click();
  await notebook.page.keyboard.press("F9");
  expect(await stopsAt("Play")).toBe("sketch line 11");

  await notebook.editor.press("ControlOrMeta+Home");
  await notebook.editor.press("Enter");
  await notebook.settled();
  expect(await stopsAt("Run")).toBe("sketch line 12");
});

test("a breakpoint on a closing brace stops at its block, and outlasts another page", async () => {
  const notebook = await open("#/playground");
  await notebook.enter("left(9);\nfunction side() {\n  forward(50);\n}\nside();");
  await toggleBreakpoint(notebook, 4);
  await notebook.visit("#/");
  await notebook.editor.waitFor({ state: "detached" });
  await notebook.visit("#/playground");
  expect(await notebook.page.locator(".cm-lineNumbers .breakpoint").innerText()).toBe("2");
  await notebook.settled();
  await playOn(notebook, "Run");
  expect((await callsOf(notebook))[0]).toBe("side() line 2");
});

test("the thread grows with the open calls and winds back as they return", async () => {
  const notebook = await open("#/playground");
  await notebook.enter(`const { size, x0, y0 } = makeBoard(1, 4);
function dig(r, c) {
  goto(x0 + c * size, y0);
  if (c === 3) return;
  dig(r, c + 1);
  goto(x0 + c * size, y0);
}
penup(); goto(x0, y0); pendown(); dig(0, 0);`);
  async function threadedPassages() {
    let passages = "";
    for (const c of [0.5, 1.5, 2.5]) {
      const color = await colorAt(notebook, await notebook.locateCell([0, c], 1, 4));
      passages += String(color) === String(THREAD) ? "=" : ".";
    }
    return passages;
  }
  expect(await notebook.pixelsOf(THREAD)).toBe(0);

  await notebook.seek(0);
  await notebook.showMore();
  const seen = [];
  for (let move = 0; move < 7; move++) {
    await notebook.button("Forward one turtle move").click();
    seen.push(await threadedPassages());
  }
  expect(seen).toEqual(["...", "=..", "==.", "===", "==.", "=..", "..."]);
});

test("a stroke leads to its step, line and call, and a line lights its strokes", async () => {
  const notebook = await openCorner();
  const { mouse } = notebook.page;
  const middles = await Promise.all(
    [
      [100, 0],
      [200, 75],
      [150, 150],
    ].map((at) => notebook.locate(at)),
  );
  await mouse.click(...middles[2]);
  expect(await callsOf(notebook)).toEqual(["side(100) line 2", "sketch line 10"]);
  await mouse.click(...middles[1]);
  expect(await callsOf(notebook)).toEqual(["side(150) line 2", "sketch line 9"]);
  expect([await litLineOf(notebook), await notebook.step()]).toEqual(["forward(length);", 10]);

  await notebook.timeline.press("End");
  // Beside the stitches that run down the middle of a lit stroke.
  const lit = async () =>
    (await Promise.all(middles.map(([x, y]) => colorAt(notebook, [x + 2, y + 2])))).map(
      ([, green]) => green > 150,
    );
  await codeLine(notebook, "side(150)").hover();
  await eventually(lit).toEqual([false, true, false]);
  await codeLine(notebook, "forward").hover();
  await eventually(lit).toEqual([true, true, true]);
  await notebook.timeline.hover();
  await eventually(lit).toEqual([false, false, false]);
});

test("a finished run's line counts come, and stay when the code is pasted over itself", async () => {
  const notebook = await open("#/playground");
  const code = "penup();\nfor (let i = 0; i < 3; i++)\n  forward(9);\n";
  const countOfForward = () => codeLine(notebook, "forward").getAttribute("data-count");
  await notebook.enter(code);
  await eventually(countOfForward).toBe("×3");
  await notebook.editor.press("ControlOrMeta+a");
  await notebook.editor.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, code);
  expect(await notebook.page.evaluate(() => getSelection().isCollapsed)).toBe(true);
  expect(await countOfForward()).toBe("×3");
});
