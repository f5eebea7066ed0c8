import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { readSketch } from "../../src/course/files.ts";
import { folder, turtleMaze } from "../cli/command.ts";
import { mistakeIn } from "../course/mistake.ts";
import { adding, edit } from "../course/own-course.ts";
import { eventually, journey, useNotebook } from "./notebook.ts";
import { startHost } from "./static-host.ts";

const open = useNotebook();

const course = join(folder, "我的 course #1");
const sketch = (file) => readSketch(join(course, "01-shapes", file), "en");
/** One for each solution in each locale, the fold round one, right/ and mistakes.txt. */
const ANSWERS = [
  "Up to the ridge",
  "走上屋脊",
  "right(120)",
  "360 / sides",
  "The corners share",
  "drawn++",
  "left(72)",
];

beforeAll(async () => {
  await turtleMaze("new", course);
  edit(course, {
    "../../tsconfig.json": '{ "extends": "./gone.json" }',
    "../../package.json": '{ "type": "commonjs", "sideEffects": false }',
    "lesson.md": (text) =>
      adding("![A photo](photo.svg)")(
        text.replace("[](polygon/task.md)", "[Polygons](polygon/task.md?lab=carver)"),
      ),
    "../02-words/lesson.md": "# Only words\n\nNothing to run.",
    "photo.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="2000" height="100"/>',
    "polygon/sides.ts": "export const SIDES: number[] = [3, 5, 8];",
    "polygon/check.ts": (text) =>
      text.replace(/const SIDES.*/, 'import { SIDES } from "./sides.ts";'),
  });
});

async function publish(name, ...flags) {
  const site = join(folder, name);
  expect(await turtleMaze("build", course, "--out", site, ...flags)).toMatchObject({
    status: 0,
    stderr: "",
  });
  const text = readdirSync(site, { recursive: true })
    .filter((file) => /\.(js|html)$/.test(file))
    .map((file) => readFileSync(join(site, file), "utf8"))
    .join("");
  const { address, stop } = await startHost(site);
  onTestFinished(stop);
  const notebook = await open("#/exercise/house", { address });
  return { notebook, address, published: ANSWERS.filter((answer) => text.includes(answer)) };
}

async function passAndFail(notebook) {
  async function check(code, words) {
    await notebook.enter(code);
    await notebook.button("Check").click();
    await eventually(() => notebook.status("Check result")).toMatch(words);
  }
  await check(sketch("house/starter.ts"), /The line from .* is missing/);
  await check(sketch("house/solution.ts"), /Passed/);
  await notebook.page.getByRole("link", { name: /Any polygon/ }).click();
  await notebook.page.getByText("It must close").waitFor();
  await check(mistakeIn(join(course, "01-shapes/polygon"), "always five"), /should be 3 lines/);
  await check(sketch("polygon/right/clockwise.ts"), /Passed/);
}

journey("a new course is published with its solutions and pictures", async () => {
  const { notebook, published } = await publish("with");
  expect(published).toEqual(ANSWERS.slice(0, 5));
  await passAndFail(notebook);
  const photo = notebook.page.getByRole("img", { name: "A photo" });
  expect(await photo.evaluate((img) => [img.naturalWidth, img.width < 700])).toEqual([2000, true]);
  await notebook.page.getByRole("link", { name: "Only words" }).last().click();
  await notebook.page.getByText("Nothing to run.").waitFor();
  await notebook.page.goBack();
  await notebook.button("Compare").click();
  await notebook.page
    .getByRole("textbox", { name: "Reference code" })
    .getByText("The turns add up")
    .waitFor();
});

test("without solutions, no file has an answer, and Check, Compare and the lab still work", async () => {
  const { notebook, address, published } = await publish("without", "--no-solutions");
  const { page } = notebook;
  expect(published).toEqual([]);

  await page.goto(`${address}#/lab`);
  await page.getByRole("radio", { name: "Generators" }).check();
  await page.getByText("plays only your own code").waitFor();
  await page.getByRole("link", { name: "Polygons" }).waitFor();
  await page.goBack();
  await passAndFail(notebook);

  await notebook.enter(sketch("polygon/solution.ts"));
  await notebook.button("Compare").click();
  const dialog = page.getByRole("dialog");
  await eventually(() => notebook.status("Comparison result")).toMatch(/same places/);
  expect(await dialog.innerText()).toMatch(/leaves out the reference's code.*sides\s8/);
  expect(await dialog.getByRole("textbox").count()).toBe(0);
  const drawing = dialog.getByRole("img", { name: "The reference's drawing", exact: true });
  expect(await notebook.pixelsOf([0, 0, 0], drawing)).toBeGreaterThan(200);

  await page.goto(`${address}#/lab`);
  await page.getByRole("radio", { name: "Generators" }).check();
  const contestants = page.getByRole("group", { name: "Who takes part" }).locator("label");
  await eventually(() => contestants.allInnerTexts()).toEqual(["Polygons (yours)"]);
});
