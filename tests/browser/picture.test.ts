import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { colorAt } from "./looking.ts";
import { countPixels, journey, useNotebook } from "./notebook.ts";

const open = useNotebook();

const RED = [255, 0, 0];
const WHITE = [255, 255, 255];

/** About 9,000 marks, so that jumps start from different kept copies, with erasures among them. */
const BUSY = `const other = new Turtle();
const stamps = [];
function scribble(n) {
  pencolor(random.choice(["red", "teal", "navy"]));
  pensize(random.randint(1, 6));
  goto(random.uniform(-280, 280), random.uniform(-280, 280));
  fillcolor(random.choice(["gold", "pink"]));
  begin_fill();
  for (let i = 0; i < 14; i++) { forward(9); left(27); }
  end_fill();
  stamps.push(stamp());
  other.goto(xcor() / 2, ycor() / 2);
  if (n > 0) scribble(n - 1);
}
scribble(60);
clearstamp(stamps[50]);
other.clear();
scribble(20);
clear();
bgcolor("ivory");
scribble(170);`;

test("a step has the same pixels, whether reached forwards, backwards or by a jump", async () => {
  const notebook = await open("#/playground");
  await notebook.enter(BUSY);
  const total = await notebook.step();
  const picture = async () =>
    createHash("sha1")
      .update(await notebook.picture())
      .digest("hex");
  const finished = await picture();
  const seen = new Set();

  const steps = fc.noBias(fc.integer({ min: 1, max: total - 2 }));
  const property = fc.asyncProperty(steps, steps, async (step, elsewhere) => {
    await notebook.seek(elsewhere);
    await notebook.seek(step);
    const jumped = await picture();
    seen.add(jumped);
    for (const [from, beside, key] of [
      [0, step - 1, "ArrowRight"],
      [total, step + 1, "ArrowLeft"],
    ]) {
      await notebook.seek(from);
      await notebook.seek(beside);
      await notebook.timeline.press(key);
      expect([await notebook.step(), await picture()]).toEqual([step, jumped]);
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 8, endOnFailure: true });
  expect(seen.size).toBe(8);
  await notebook.seek(total);
  expect(await picture()).toBe(finished);
});

test("wheel, buttons and keys zoom, and dragging and keys pan", async () => {
  const notebook = await open("#/playground");
  const { mouse } = notebook.page;
  const frame = notebook.stage;
  await notebook.showMore();
  await notebook.enter('hideturtle(); penup(); goto(50, 0); dot(30, "red");');
  const [whole, area] = [await notebook.picture(), await notebook.pixelsOf(RED)];
  const colorOf = async (point) => colorAt(notebook, await notebook.locate(point));

  await notebook.button("Zoom in").click();
  expect((await notebook.pixelsOf(RED)) / area).toBeCloseTo(4, 0);
  expect([await colorOf([50, 0]), await colorOf([100, 0])]).toEqual([WHITE, RED]);

  await mouse.move(...(await notebook.locate([0, 0])));
  await mouse.down();
  await mouse.move(...(await notebook.locate([-100, 120])), { steps: 4 });
  await mouse.up();
  expect([await colorOf([100, 0]), await colorOf([0, 120])]).toEqual([WHITE, RED]);
  await frame.press("w");
  expect([await colorOf([0, 120]), await colorOf([0, 20])]).toEqual([WHITE, RED]);
  await frame.press("0");
  expect(await notebook.picture()).toBe(whole);

  await mouse.move(...(await notebook.locate([50, 0])));
  await mouse.wheel(0, -600);
  await notebook.button("Zoom out").and(notebook.page.locator(":enabled")).waitFor();
  expect(await notebook.pixelsOf(RED)).toBeGreaterThan(area * 4);
  expect(await colorOf([50, 0])).toEqual(RED);
  await notebook.button("Show the whole picture").click();
  expect(await notebook.picture()).toBe(whole);
});

test.each([1.25, 2])("edges are sharp at a density of %s, zoomed in or not", async (density) => {
  const notebook = await open("#/playground", { deviceScaleFactor: density });
  await notebook.enter('hideturtle(); pencolor("red"); pensize(20); goto(0, -99); goto(0, 99);');
  const measure = async () => {
    await notebook.settled();
    return notebook.stage.locator("canvas").evaluate((canvas) => {
      const { width, height, clientWidth } = canvas;
      const { data } = canvas.getContext("2d").getImageData(width / 4, height / 2, width / 2, 1);
      const greens = data.filter((_, i) => i % 4 === 1);
      const blurred = greens.filter((green) => green > 0 && green < 255).length;
      return { ratio: width / clientWidth, hasInk: greens.includes(0), isSharp: blurred <= 2 };
    });
  };
  const sharp = { ratio: expect.closeTo(density, 1), hasInk: true, isSharp: true };
  expect(await measure()).toEqual(sharp);
  await notebook.showMore();
  for (let i = 0; i < 3; i++) await notebook.button("Zoom in").click();
  expect(await measure()).toEqual(sharp);
});

journey("PNG and SVG hold the current step, and written markup stays text", async () => {
  const notebook = await open("#/playground");
  const { page } = notebook;
  const MARKUP = '</text><b id="x">a & b</b>';
  await notebook.enter(`penup(); goto(0, 200); write('${MARKUP}'); home(); pendown();
pencolor("red"); pensize(40); forward(200);
goto(200, -200);`);

  async function save(format) {
    await notebook.button("Export").click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      notebook.button(`Save as ${format}`).click(),
    ]);
    expect(download.suggestedFilename()).toBe(`playground-1.${format.toLowerCase()}`);
    return readFileSync(await download.path());
  }
  /** The colours in the middle of the two strokes, once the file is opened as an image. */
  const strokesIn = (file, type) =>
    page.evaluate(
      async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const context = new OffscreenCanvas(600, 600).getContext("2d");
        context.drawImage(image, 0, 0, 600, 600);
        const at = (x, y) => [...context.getImageData(300 + x, 300 - y, 1, 1).data.slice(0, 3)];
        return [at(100, 0), at(200, -100)];
      },
      `data:image/${type};base64,${file.toString("base64")}`,
    );

  const svg = await save("SVG");
  expect(await strokesIn(svg, "svg+xml")).toEqual([RED, RED]);
  expect(await strokesIn(await save("PNG"), "png")).toEqual([RED, RED]);
  const parsed = await page.evaluate((text) => {
    const file = new DOMParser().parseFromString(text, "image/svg+xml");
    return [file.querySelector("text").textContent, file.querySelectorAll("b, parsererror").length];
  }, String(svg));
  expect(parsed).toEqual([MARKUP, 0]);

  await notebook.button("Back one line").click();
  expect(await strokesIn(await save("SVG"), "svg+xml")).toEqual([RED, WHITE]);
  expect(await strokesIn(await save("PNG"), "png")).toEqual([RED, WHITE]);

  // The last good picture is the one on the stage while the sketch fails.
  await notebook.enter("makeBoard(3, 3); null.x;");
  expect(String(await save("SVG"))).toBe(String(svg));
  await page.getByText("the last run that worked").waitFor();
});

test("ink outside the world is shown at once, or beside a maze when asked for", async () => {
  const notebook = await open("#/playground");
  const { page } = notebook;
  const FAR_DOT = 'hideturtle(); penup(); goto(2000, 900); dot(200, "red");';
  await notebook.enter(FAR_DOT);
  expect(await notebook.pixelsOf(RED)).toBeGreaterThan(100);

  await notebook.enter(`makeBoard(3, 3); ${FAR_DOT}`);
  const maze = await notebook.picture();
  expect(await notebook.pixelsOf(RED)).toBe(0);
  await notebook.button("Some ink is out of view. Show it").click();
  expect(await notebook.pixelsOf(RED)).toBeGreaterThan(100);
  await notebook.button("Back to the usual view").click();
  expect(await notebook.picture()).toBe(maze);

  await notebook.button("Export").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    notebook.button("Save as PNG").click(),
  ]);
  const png = await page.evaluateHandle(
    async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const canvas = new OffscreenCanvas(image.width / 10, image.height / 10);
      canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
      return canvas;
    },
    `data:image/png;base64,${readFileSync(await download.path(), "base64")}`,
  );
  expect(await png.evaluate(({ width }) => width)).toBeCloseTo(400, -1);
  expect(await png.evaluate(countPixels, RED)).toBeGreaterThan(700);
});

test("a resized turtle shows in the colour that it was last given", async () => {
  const notebook = await open("#/playground");
  const redAt = async (size) => {
    await notebook.enter(`shape("square"); shapesize(${size}); color("red");`);
    return notebook.pixelsOf(RED);
  };
  expect((await redAt("8, 12")) / (await redAt("8, 4"))).toBeCloseTo(3, 0);
});

test("an undone line shrinks as the turtle walks back", async () => {
  const notebook = await open("#/playground", { withClock: true });
  await notebook.enter('ht(); speed(1); color("red"); pensize(9); forward(280);\nundo();');
  expect(await notebook.pixelsOf(RED)).toBe(0);
  await notebook.seek(5);
  const whole = await notebook.pixelsOf(RED);
  const { clock } = notebook.page;
  await clock.pauseAt((await notebook.page.evaluate(() => Date.now())) + 60_000);
  await notebook.button("Play").click();
  // The walk takes about a second.
  await clock.runFor(750);
  const share = (await notebook.stage.locator("canvas").evaluate(countPixels, RED)) / whole;
  expect(share).toBeGreaterThan(0.2);
  expect(share).toBeLessThan(0.8);
});
