import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folder, turtleMaze } from "../cli/command.ts";
import { adding, courseWith } from "../course/own-course.ts";
import { violationsOn } from "./axe.ts";
import { caughtUp, codeLine, colorAt, litLineOf, rowsOf } from "./looking.ts";
import { eventually, journey, useNotebook } from "./notebook.ts";
import { startHost } from "./static-host.ts";

const open = useNotebook();

const FIB = {
  TypeScript: (n) => `function fib(n) {
  if (n < 2) return n;
  return fib(n - 1) + fib(n - 2);
}
print(fib(${n}));`,
  Python: (n) => `def fib(n):
    if n < 2: return n
    return fib(n - 1) + fib(n - 2)

print(fib(${n}))`,
};

async function openWith(code, { language = "TypeScript", ...options } = {}) {
  const notebook = await open("#/playground", options);
  await notebook.page.getByLabel("Sketch language").selectOption({ label: language });
  await notebook.settled();
  await notebook.enter(code);
  return notebook;
}

const nodes = ({ page }, name?) => page.getByRole("treeitem", { name });
const unnumbered = (name) => name?.replace(/ \(call [\d,]+\)$/, "");
const namesOf = async (notebook) =>
  (await nodes(notebook).locator("title").allTextContents()).map(unnumbered);
const countsOf = async ({ page }) =>
  (await page.locator(".counts span").allInnerTexts()).join(", ");

for (const [language, fib] of Object.entries(FIB)) {
  journey(`in ${language}, the tree follows the timeline, and a click goes to a call`, async () => {
    const notebook = await openWith(fib(5), { language });
    expect(await countsOf(notebook)).toBe("15 calls, 8 base cases, 9 repeats");
    expect((await namesOf(notebook)).slice(0, 2)).toEqual([
      "fib(5), returned 5",
      "fib(4), returned 3",
    ]);

    await nodes(notebook, /^fib\(1\), returned 1, base case, .* \(call 15\)$/).click();
    expect(await litLineOf(notebook)).toMatch(/^(function|def) fib/);
    expect(await countsOf(notebook)).toBe("15 calls, 7 base cases, 9 repeats, 3 open");
    expect((await rowsOf(notebook)).slice(1, 3).map((row) => row.replace(";", ""))).toEqual([
      "fib(3) n = 3 line 3 return 1 + fib(1)",
      "fib(5) n = 5 line 3 return 3 + fib(3)",
    ]);
    await nodes(notebook).last().click();
    await notebook.page.getByText("fib(1) returned 1").waitFor();

    await nodes(notebook, "fib(4)").click();
    await eventually(() => namesOf(notebook)).toEqual(["fib(5), still open", "fib(4), still open"]);
    await notebook.seek(0);
    expect(await namesOf(notebook)).toEqual([]);
  });
}

test("a call keeps the arguments that it was given, and one that throws says so", async () => {
  const notebook = await openWith(`function down(n) {
  n--;
  if (n === 1) throw new Error("Too low");
  return n * down(n);
}
try { down(3); } catch {}`);
  expect(await namesOf(notebook)).toEqual(["down(3), threw", "down(2), threw"]);
  await nodes(notebook, "down(2)").click();
  expect((await rowsOf(notebook))[1]).toBe("down(3) n = 2 line 4 return 2 * down(2);");
  await nodes(notebook, "down(2)").click();
  await notebook.page.getByText("down(2) threw an error").waitFor();
});

test("a call lights what it drew and the line that made it, and a line rings its calls", async () => {
  const notebook = await openWith(`const leaf = (x) => { goto(x, 0); dot(90, "blue"); };
function split(x, reach) {
  if (reach < 100) return leaf(x);
  split(x - reach, reach / 4);
  split(x + reach, reach / 4);
}
penup(); hideturtle(); split(0, 200);`);
  const { page } = notebook;
  expect(await page.getByRole("tree").count()).toBe(0);
  await notebook.showTree();
  const colors = async () => {
    const points = await Promise.all([-200, 200].map((x) => notebook.locate([x, 0])));
    return Promise.all(points.map(async (point) => `${await colorAt(notebook, point)}`));
  };
  const [plain] = await colors();

  await nodes(notebook, "split(200").hover();
  await eventually(async () => (await colors()).map((color) => color === plain)).toEqual([
    true,
    false,
  ]);
  expect(await litLineOf(notebook, "caller")).toBe("split(x + reach, reach / 4);");

  await codeLine(notebook, "x - reach").hover();
  await eventually(() => page.locator("[role=treeitem]:has(.lit) title").textContent()).toMatch(
    /^split\(-200/,
  );
  expect(await colors()).not.toEqual([plain, plain]);

  expect(await nodes(notebook).count()).toBe(3);
  await page.getByLabel("Helpers").check();
  await eventually(() => nodes(notebook).count()).toBe(5);
});

test("a large tree folds, follows the current call, and unfolds by a click or a zoom", async () => {
  const notebook = await openWith(FIB.TypeScript(20));
  const { page } = notebook;
  expect(await countsOf(notebook)).toMatch(/^21,891 calls/);
  const before = await namesOf(notebook);
  expect(before.length).toBeLessThan(60);
  await page.locator('[data-kind="fold"]').first().click();
  await eventually(() => namesOf(notebook)).not.toEqual(before);
  await notebook.button("Zoom out").click();
  await eventually(() => nodes(notebook).count()).toBeGreaterThan(before.length);
  await notebook.button("Back to the usual view").click();
  await notebook.button("Zoom in").click();

  for (const step of [70_000, 77, 40_000]) {
    await notebook.seek(step);
    const current = await page.getByRole("treeitem", { selected: true }).boundingBox();
    const view = await page.getByRole("tree").boundingBox();
    expect([current.x, current.y].every((at, i) => at > [view.x, view.y][i])).toBe(true);
    expect(current.x + current.width).toBeLessThan(view.x + view.width);
    expect(current.y + current.height).toBeLessThan(view.y + view.height);
  }

  const scrolled = () => page.getByRole("tree").evaluate(({ scrollTop }) => scrollTop);
  const [top, step] = [await scrolled(), await notebook.step()];
  await page.getByRole("treeitem", { selected: true }).hover();
  await page.mouse.down();
  await page.mouse.move(1000, 700, { steps: 5 });
  await page.mouse.up();
  expect([(await scrolled()) < top, await notebook.step()]).toEqual([true, step]);
});

test("the keyboard walks the tree, and axe finds no fault in it", async () => {
  const notebook = await openWith(FIB.TypeScript(12));
  const { page } = notebook;
  const tree = page.getByRole("tree", { name: "Call tree" });
  const active = () =>
    tree.evaluate((it) => it.ariaActiveDescendantElement?.querySelector("title").textContent);
  const seen = [];
  for (const key of ["ArrowDown", "ArrowRight", "ArrowUp", "End", "ArrowLeft", "Enter"]) {
    const last = await active();
    await tree.press(key);
    await eventually(active).not.toBe(last);
    seen.push(unnumbered(await active()));
  }
  expect(seen).toEqual([
    "fib(11), returned 89",
    "fib(10), returned 55, repeats an earlier call",
    "fib(12), returned 144",
    "fib(0), returned 0, base case, repeats an earlier call",
    "fib(1), returned 1, base case, repeats an earlier call",
    "fib(1), still open, repeats an earlier call",
  ]);
  await caughtUp(notebook);
  expect(await violationsOn(page)).toEqual([]);
  await page.getByRole("tab", { name: "Call tree" }).press("ArrowLeft");
  await notebook.stage.waitFor();
});

test("the tree is saved as SVG and PNG, and a sketch's text stays text", async () => {
  const notebook = await openWith(`const echo = (text, n) => (n ? echo(text, n - 1) : text);
echo("</text><script>", 1); echo(new Error("\\x01"), 0);`);
  const { page } = notebook;
  async function save(format) {
    await notebook.button("Export").click();
    const saving = page.waitForEvent("download");
    await notebook.button(`Save the call tree as ${format}`).click();
    return readFileSync(await (await saving).path());
  }
  const read = await page.evaluate(
    (text) => {
      const svg = new DOMParser().parseFromString(text, "image/svg+xml");
      const texts = [...svg.querySelectorAll("text")].map((each) => each.textContent);
      return { texts, faults: svg.querySelectorAll("script, parsererror").length };
    },
    `${await save("SVG")}`,
  );
  expect(read).toEqual({ faults: 0, texts: expect.arrayContaining(['→ "</text><script>"']) });
  const png = await save("PNG");
  expect([`${png.subarray(1, 4)}`, png.length > 10_000]).toEqual(["PNG", true]);
});

journey("the first screen is calm, and what is opened or resized stays so", async () => {
  const notebook = await openWith('pensize(40); pencolor("blue"); forward(100); forward(100);');
  const { page } = notebook;
  const controls = () => page.locator(".timeline :is(button, input, select)").count();
  const widthOfCode = async () => (await page.locator(".code-pane").boundingBox()).width;
  const usual = await widthOfCode();
  expect(await controls()).toBe(5);

  await notebook.button("More controls").click();
  await notebook.seek(3);
  const ahead = async () => `${await colorAt(notebook, await notebook.locate([180, 0]))}`;
  expect(await ahead()).not.toBe("255,255,255");
  await page.getByLabel("Preview").uncheck();
  await eventually(ahead).toBe("255,255,255");

  const splitter = page.getByRole("separator", { name: "Width of the code" });
  const { x } = await splitter.boundingBox();
  await page.mouse.move(x + 2, 300);
  await page.mouse.down();
  await page.mouse.move(x - 100, 300, { steps: 3 });
  await page.mouse.up();

  await page.reload();
  await notebook.settled();
  expect([await controls(), await page.getByLabel("Preview").isChecked()]).toEqual([13, false]);
  expect(await widthOfCode()).toBeCloseTo(usual - 100, -1);
  await splitter.press("ArrowRight");
  await eventually(widthOfCode).toBeGreaterThan(usual - 90);
  await splitter.press("Enter");
  await eventually(widthOfCode).toBe(usual);
});

test("a course's predictions ask about a result, a call and a printed line", async () => {
  const questions = [
    ["return-7", "fib(2)", "1", "Right! It returns 1"],
    ["call-5", "fib(1)", "fib(1)", "You said fib(1), but next comes fib(0)"],
    ["print-1", undefined, " 3 ", "Right! It prints 3"],
  ];
  const links = questions.map(([asked]) => `[What now?](fib.ts?predict=${asked} "Because.")`);
  const course = courseWith({
    "fib.ts": FIB.TypeScript(4),
    "lesson.md": adding(links.join("\n\n")),
  });
  const site = join(folder, "predictions");
  expect(await turtleMaze("build", course, "--out", site)).toMatchObject({ status: 0 });
  const { address, stop } = await startHost(site);
  onTestFinished(stop);

  for (const [asked, last, guess, verdict] of questions) {
    const notebook = await open(`#/lesson/01-shapes/fib-${asked}`, {
      address,
      reducedMotion: "reduce",
    });
    const field = notebook.page.getByLabel("Your guess");
    await field.fill(guess);
    await notebook.settled();
    await notebook.timeline.press("End");
    expect((await namesOf(notebook)).at(-1)?.split(", ", 2)).toEqual(last && [last, "still open"]);
    expect(await violationsOn(notebook.page)).toEqual([]);
    await field.press("Enter");
    await eventually(() => notebook.status("Prediction result")).toBe(`${verdict}\n\nBecause.`);
  }
});
