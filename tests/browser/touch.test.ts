import { expect, test } from "vitest";
import { launchChromium } from "../../scripts/browser.js";
import { litLineOf } from "./looking.ts";
import { eventually, lessonFile, useNotebook } from "./notebook.ts";

// The whole browser: in the headless shell, a tap on a word brings no hover text.
const open = useNotebook(launchChromium);

const TABLET = {
  viewport: { width: 768, height: 1024 },
  hasTouch: true,
  isMobile: true,
  reducedMotion: "reduce",
};
const STEPS = 8;

/** Moves one finger for each `[from, to]`, all at once. */
async function swipe(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (share) =>
    fingers.map(([[x, y], [toX, toY]], id) => ({
      id,
      x: x + (toX - x) * share,
      y: y + (toY - y) * share,
    }));
  await send("touchStart", at(0));
  for (let step = 1; step <= STEPS; step++) await send("touchMove", at(step / STEPS));
  await send("touchEnd", []);
  await session.detach();
}

/** The point at these shares of an element's width and height. */
async function pointIn(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width * across, y + height * down];
}

test("a lesson is done by touch on a tablet", async () => {
  const notebook = await open("#/lesson/01-carve-a-maze", TABLET);
  const { page, stage, timeline } = notebook;
  await page.getByRole("link", { name: /The turtle has reached the end/ }).tap();
  await eventually(() => notebook.status("Prediction result")).toMatch(/^Click the cell/);
  await notebook.settled();
  await page.touchscreen.tap(...(await notebook.locateCell([0, 3], 1, 5)));
  await eventually(() => notebook.status("Prediction result")).toMatch(/^Right!/);

  await page.locator('.activity > a[href$="/neighbours"]').tap();
  await notebook.button("Write the code").tap();
  await notebook.enter(lessonFile("01-carve-a-maze/neighbours/solution.ts"));
  const cell = (r, c) => notebook.locateCell([r, c], 5, 7);
  await swipe(page, [await cell(0, 0), await cell(3, 2)]);
  await eventually(() => notebook.printed()).toBe("2 2\n4 2\n3 1\n3 3\n");

  await page.touchscreen.tap(...(await cell(3.8, 2)));
  await eventually(() => notebook.printed()).toBe("2 2\n4 2\n");
  expect(await litLineOf(notebook)).toMatch(/^goto/);
  const tapped = await notebook.step();
  await swipe(page, [await pointIn(timeline, 0.6), await pointIn(timeline, 0.1)]);
  await eventually(() => notebook.step()).toBeLessThan(tapped / 2);

  await page.locator(".cm-lineNumbers").getByText("29", { exact: true }).tap();
  await page.locator(".breakpoint").waitFor();
  await page.locator(".cm-line span", { hasText: /^pensize$/ }).tap();
  await page.locator(".cm-tooltip .help-card", { hasText: "pensize" }).waitFor();

  const isZoomed = () => notebook.button("Zoom out").isEnabled();
  await swipe(
    page,
    [await pointIn(stage, 0.45), await pointIn(stage, 0.2)],
    [await pointIn(stage, 0.55), await pointIn(stage, 0.8)],
  );
  await eventually(isZoomed).toBe(true);
  const zoomed = await notebook.picture();
  await swipe(page, [await pointIn(stage, 0.8, 0.4), await pointIn(stage, 0.8, 0.6)]);
  await eventually(() => notebook.picture()).not.toBe(zoomed);
  await notebook.button("Show the whole picture").tap();
  await eventually(isZoomed).toBe(false);
});

test("a swipe scrolls past the lab's pictures, but draws in the maze dialog", async () => {
  const { page } = await open("#/lab", { ...TABLET, viewport: { width: 768, height: 500 } });
  await page.getByRole("button", { name: /^Maze:/ }).tap();
  const dialog = page.getByRole("dialog");
  await dialog.getByText("Draw one", { exact: true }).tap();
  const squares = dialog.locator('.stage[aria-busy="false"]');
  const described = () => dialog.locator(".description").textContent();
  await eventually(described).toMatch(/Separate parts: 1\./);
  await swipe(page, [await pointIn(squares, 0.5, 0.19), await pointIn(squares, 0.5, 0.81)]);
  await eventually(described).toMatch(/Separate parts: 2\./);
  await dialog.getByRole("button", { name: "Close" }).tap();

  const picture = page.locator(".result-card .stage").first();
  const [x, top] = await pointIn(picture, 0.5, 0);
  await swipe(page, [
    [x, top + 130],
    [x, top + 10],
  ]);
  await eventually(async () => (await picture.boundingBox()).y).toBeLessThan(top - 50);
});
