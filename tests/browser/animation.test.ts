import { readFileSync } from "node:fs";
import { GifReader } from "omggif";
import { expect, test } from "vitest";
import { violationsOn } from "./axe.ts";
import { eventually, useNotebook } from "./notebook.ts";

const open = useNotebook();
const EXPORT = "Save as an animation (GIF)";
const COLORS = {
  red: [255, 0, 0],
  blue: [0, 0, 255],
  white: [255, 255, 255],
  thread: [245, 124, 0],
  baseCase: [230, 244, 236],
};
const LONG = "for (let i = 0; i < 3000; i++) { forward(200); left(179); }";

async function begin(notebook, item = EXPORT) {
  await notebook.button("Export").click();
  await notebook.button(item).click();
}

/** The exported file, with each frame's milliseconds and how many pixels it has of each colour. */
async function save(notebook, item) {
  const saving = notebook.page.waitForEvent("download", { timeout: 0 });
  await begin(notebook, item);
  const download = await saving;
  const bytes = readFileSync(await download.path());
  const gif = new GifReader(bytes);
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  const frames = Array.from({ length: gif.numFrames() }, (_, i) => {
    gif.decodeAndBlitFrameRGBA(i, pixels);
    const counts = Object.entries(COLORS).map(([name, rgb]) => [name, countPixels(pixels, rgb)]);
    return { time: gif.frameInfo(i).delay * 10, ...Object.fromEntries(counts) };
  });
  const time = frames.reduce((sum, frame) => sum + frame.time, 0);
  return { name: download.suggestedFilename(), size: bytes.length, gif, frames, time };
}

function countPixels(pixels, [r, g, b]) {
  let count = 0;
  for (let i = 0; i < pixels.length; i += 4) {
    if (Math.abs(pixels[i] - r) + Math.abs(pixels[i + 1] - g) + Math.abs(pixels[i + 2] - b) < 6)
      count++;
  }
  return count;
}

test("an animation shows the drawing, the thread and erasing, and holds the finished picture", async () => {
  const notebook = await open("#/playground");
  await notebook.enter(`function side(n) {
  if (n === 0) return;
  forward(150); left(90); side(n - 1);
}
pencolor("red"); pensize(30); side(3);
clear(); hideturtle(); dot(200, "blue");`);
  await notebook.seek(4);
  const { name, gif, frames } = await save(notebook);
  expect([name, gif.width, gif.height, gif.loopCount()]).toEqual(["playground-1.gif", 720, 720, 0]);

  const [first, last] = [frames[0], frames.at(-1)];
  expect(first).toMatchObject({ red: 0, blue: 0, thread: 0 });
  expect(first.white).toBeGreaterThan(0.98 * 720 ** 2);
  const drawing = frames.filter(({ red }) => red > 0);
  expect(new Set(drawing.map(({ red }) => red)).size).toBeGreaterThan(15);
  expect(drawing.at(-1).red).toBeGreaterThan(12_000);
  expect(drawing.at(-1).red).toBeGreaterThan(5 * drawing[0].red);
  expect(Math.max(...drawing.map(({ thread }) => thread))).toBeGreaterThan(1000);
  expect(last).toMatchObject({ red: 0, thread: 0 });
  expect(last.blue / (Math.PI * 120 ** 2)).toBeCloseTo(1, 1);
  expect(last.time).toBeGreaterThanOrEqual(3000);

  expect(await notebook.step()).toBe(4);
  await notebook.page.getByRole("progressbar").waitFor({ state: "detached" });
  await notebook.setSpeed("2");
  expect((await save(notebook)).frames.length).toBeLessThan(0.7 * frames.length);
});

test("a long run that changes everywhere is still short and small, and ends on its picture", async () => {
  const notebook = await open("#/playground");
  await notebook.enter(`const colors = ["red", "gold", "green", "purple", "black", "cyan"];
const jump = () => goto(random.randint(-270, 270), random.randint(-270, 270));
for (let round = 0; round < 150; round++) {
  clear();
  for (let i = 0; i < 200; i++) { pencolor(random.choice(colors)); jump(); }
}
clear(); penup(); home(); hideturtle(); dot(200, "blue");`);
  const { size, frames, time } = await save(notebook);
  expect(time).toBe(23_000);
  expect(size).toBeLessThan(10_000_000);
  // The size was what limited it.
  expect(size).toBeGreaterThan(4_000_000);
  expect(frames.length).toBeLessThan(200);
  expect(frames.at(-1).red).toBe(0);
  expect(frames.at(-1).blue).toBeGreaterThan(40_000);
});

test("the page works while an animation is made, which can be cancelled", async () => {
  const notebook = await open("#/playground");
  const { page } = notebook;
  const saved = [];
  page.on("download", (download) => saved.push(download));
  await notebook.enter(LONG);
  // The encoder is held back, so that the export is still under way however fast the computer is.
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.context().route(/gif-worker/, (route) => released.then(() => route.continue()));
  await begin(notebook);
  const progress = page.getByRole("progressbar", { name: "Making the animation…" });
  await progress.waitFor();
  await notebook.enter('hideturtle(); dot(100, "blue");');
  expect(await violationsOn(page)).toEqual([]);

  release();
  await eventually(() => progress.evaluate(({ value }) => value)).toBeGreaterThan(0);
  await notebook.button("Cancel").press("Enter");
  await progress.waitFor({ state: "detached" });
  const { frames } = await save(notebook);
  expect(frames.at(-1).blue).toBeGreaterThan(10_000);
  expect(saved.length).toBe(1);
  expect(await notebook.pixelsOf(COLORS.blue)).toBeGreaterThan(1000);
});

test("a call tree grows a call at a time, and a picture of nothing says why not", async () => {
  const notebook = await open("#/playground");
  await notebook.enter("function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\nfib(3);");
  const { name, frames } = await save(notebook, "Save the call tree as an animation (GIF)");
  expect(name).toBe("playground-1-calls.gif");
  // Five calls, five returns and the end.
  expect(frames.length).toBe(11);
  expect(frames[0].baseCase).toBeLessThan(100);
  expect(frames[0].thread).toBeGreaterThan(100);
  expect(frames.at(-1).baseCase).toBeGreaterThan(10_000);
  expect(frames.at(-1).thread).toBe(0);

  await notebook.page.getByRole("tab", { name: "Picture" }).click();
  await begin(notebook);
  await notebook.page.getByText("This sketch draws nothing").waitFor();
});

test("an encoder that does not arrive is reported", async () => {
  const notebook = await open("#/playground");
  await notebook.settled();
  await notebook.page.context().route(/gif-worker/, (route) => route.abort());
  await begin(notebook);
  await notebook.page.getByText("The animation could not be made.").waitFor();
  expect(await notebook.page.getByRole("progressbar").count()).toBe(0);
});

test("the animation of a prediction stops at its question", async () => {
  const notebook = await open("#/lesson/01-carve-a-maze/corridor-move-5");
  await notebook.setSpeed("16");
  await eventually(() => notebook.status("Prediction result")).toMatch(/^Click the cell/);
  const { frames } = await save(notebook);
  // The calls are still open, which they are not at the end of the run.
  expect(frames.at(-1).thread).toBeGreaterThan(1000);
});
