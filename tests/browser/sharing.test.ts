import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { writeLink } from "../../src/workbook/link.ts";
import { MAZE, SKETCH } from "../workbook/samples.ts";
import { violationsOn } from "./axe.ts";
import { eventually, journey, openTab, useNotebook } from "./notebook.ts";

const open = useNotebook();
const SAMPLE = readFileSync("tests/fixtures/formats/link-1.txt", "utf8").trim();
const MARKUP = '<img src="x" id="injected">';

const routeTo = (change) => `#/share/${writeLink({ ...SKETCH, ...change }).payload}`;
const printedBy = (notebook) => eventually(async () => (await notebook.printed()).trim());
const storedIn = ({ page }) => page.evaluate(() => ({ ...localStorage }));
const linkIn = ({ page }) => page.getByRole("textbox", { name: "Link to this sketch" });
const goTo = ({ page }, route) => page.evaluate((hash) => (location.hash = hash), route);

journey("a link carries all inputs, and touches the reader's work only when kept", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const sender = await open("#/exercise/carve", { permissions });
  const code = 'print(random.randint(1, 1000), param("n", 1), loadMaze().cols, input("Who?"));';
  await sender.enter(code);
  await sender.page.getByRole("textbox", { name: "Who?" }).fill("李明");
  await sender.page.keyboard.press("Enter");
  await sender.set("n", 7);
  await sender.set("seed", 42);
  await sender.page.getByRole("button", { name: /^Maze: / }).click();
  const buffer = Buffer.from("3 5\n#S###\n#   #\n###E#\n");
  await sender.page.setInputFiles("[type=file]", { name: "a.txt", mimeType: "text/plain", buffer });
  await printedBy(sender).toMatch(/655 7 5 李明$/);
  await sender.button("Share").click();
  await sender.page.getByText("The link is copied.").waitFor();
  const link = await sender.page.evaluate(() => navigator.clipboard.readText());
  expect(await linkIn(sender).inputValue()).toBe(link);
  await sender.page.close();

  const reader = await open("#/exercise/carve");
  await reader.enter("print('mine');");
  const before = await storedIn(reader);
  await reader.page.goto(`${link}).`);
  await printedBy(reader).toMatch(/655 7 5 李明$/);
  expect(await storedIn(reader)).toEqual(before);
  expect(await reader.page.getByRole("article").innerText()).toMatch(/Somebody shared[^]*Lesson 1/);

  await reader.enter(`${code} print('edited');`);
  await reader.page.goto(link);
  await reader.page.reload();
  await printedBy(reader).toMatch(/655 7 5 李明\s*edited$/);
  const copy = `turtle-maze:turtle-maze:work:#shared-${link.split(".").at(-2)}`;
  expect(await storedIn(reader)).toEqual({ ...before, [copy]: expect.any(String) });

  await reader.page.getByRole("link", { name: "My work", exact: true }).click();
  await reader.page.getByRole("link", { name: "Your copy of a shared sketch" }).click();
  await printedBy(reader).toMatch(/655 7 5 李明\s*edited$/);
  expect(reader.page.url()).toBe(link);

  await reader.set("n", 8);
  await reader.enter("print(1);");
  expect(await violationsOn(reader.page)).toEqual([]);
  await reader.button("Go back to what was sent").click();
  await printedBy(reader).toMatch(/655 7 5 李明$/);
  await reader.button("Keep in that exercise").click();
  await reader.button("Check").waitFor();
  await reader.page.reload();
  await printedBy(reader).toMatch(/655 7 5 李明$/);
  await reader.button("Earlier versions").click();
  await reader.page.getByRole("button", { name: /print\('mine'\)/ }).click();
  await printedBy(reader).toBe("mine");
});

test("without a clipboard the link is still copied, and too much code is refused", async () => {
  const before = () => delete Navigator.prototype.clipboard;
  const notebook = await open("#/playground", { before });
  const { page } = notebook;
  await notebook.button("Share").click();
  await page.getByText("The link is copied.").waitFor();
  const link = await linkIn(notebook).inputValue();
  expect(await violationsOn(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await notebook.editor.press("ControlOrMeta+a");
  await notebook.editor.press("ControlOrMeta+v");
  expect(await notebook.code()).toBe(link);

  await notebook.type(`// ${"x".repeat(100_000)}`);
  await notebook.button("Share").click();
  expect(await page.getByRole("dialog").innerText()).toMatch(/too large.*100,000 characters/);
  expect(await linkIn(notebook).count()).toBe(0);
});

test("the first format opens, and a cut-off, damaged or newer link names the cause", async () => {
  const notebook = await open(`#/share/${SAMPLE}`);
  await printedBy(notebook).toMatch(/李明 8 5$/);
  for (const [payload, cause] of [
    [SAMPLE.slice(0, -20), /cut off/],
    [`${SAMPLE.slice(0, -2)}xx`, /damaged/],
    [`3${SAMPLE.slice(1)}`, /newer version/],
    [`1.999999.00000000.${"x".repeat(999_999)}`, /too large/],
  ]) {
    await goTo(notebook, `#/share/${payload}`);
    await eventually(() => notebook.page.getByRole("alert").innerText()).toMatch(cause);
  }
  expect(await violationsOn(notebook.page)).toEqual([]);
});

test("markup in a link stays text, and its code is in the sandbox", async () => {
  const notebook = await open(
    routeTo({
      origin: { course: "turtle-maze", sketch: `03-loops/${MARKUP}` },
      code: `print(input('${MARKUP}'), param('${MARKUP}', 'a'), loadMaze().rows);`,
      params: { [MARKUP]: MARKUP },
      answers: [MARKUP],
      maze: { name: MARKUP, squares: MAZE },
    }),
  );
  const { page } = notebook;
  await printedBy(notebook).toContain(`${MARKUP} ${MARKUP} 3`);
  await page.getByRole("button", { name: `Maze: ${MARKUP}` }).waitFor();
  await page.getByRole("link", { name: `Example ${MARKUP}` }).waitFor();
  expect(await page.locator("#injected").count()).toBe(0);

  await goTo(
    notebook,
    routeTo({ code: "localStorage.setItem('a', 'b');", maze: { name: MARKUP } }),
  );
  await page.getByText(`“${MARKUP}” was too large`).waitFor();
  await eventually(() => notebook.status("Run result")).toMatch(/localStorage/);
  expect([await page.locator("#injected").count(), await storedIn(notebook)]).toEqual([0, {}]);
});

test("a link whose run the tab did not survive is not started again", async () => {
  const route = routeTo({ code: "print('ran');" });
  // A page that dies never removes the flag that it set.
  const before = () => void (Storage.prototype.removeItem = () => {});
  const first = await open(route, { before });
  await printedBy(first).toBe("ran");
  const second = await openTab(first.page.context(), `${first.page.url()}.`);
  await eventually(() => second.status("Run result")).toMatch(/did not finish last time/);
  await second.button("Run").click();
  await printedBy(second).toBe("ran");
});
