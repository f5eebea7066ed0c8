import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { handInText } from "../classroom/class.ts";
import { mistakeIn } from "../course/mistake.ts";
import { violationsOn } from "./axe.ts";
import { eventually, journey, lessonFile, useNotebook } from "./notebook.ts";

const open = useNotebook();

const CARVE = lessonFile("01-carve-a-maze/carve/solution.ts");
const SPIRAL = lessonFile("00-meet-the-turtle/spiral/solution.ts");
const NO_WALK_BACK = mistakeIn("lessons/01-carve-a-maze/carve", "no walk back");
const FAULT = [227, 0, 140];
const MARKUP = '<img src=x onerror="document.title=1">';

const upload = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });
const handIn = (student, work, file = "work.json") => upload(file, handInText(student, work));

const finished = (page) => page.locator('.class-progress[aria-busy="false"]').waitFor();

/** What the table says of each student's started exercises. */
const verdictsOn = (page) =>
  page
    .locator(".outcome:not(.notStarted)")
    .evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel.split(" · ", 2).join(" · ")));

function drop(page, name, text) {
  return page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      for (const type of ["dragenter", "drop"])
        document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true }));
    },
    [name, text],
  );
}

/** Runs in the page, since the checks could be over before a click from outside it. */
function stopAtOnce() {
  new MutationObserver((_, observer) => {
    const button = document.querySelector(".class-progress button");
    if (button?.textContent !== "Stop") return;
    observer.disconnect();
    button.click();
  }).observe(document.body, { childList: true, subtree: true });
}

journey("a teacher checks a class, reads the work and takes the marks away", async () => {
  const notebook = await open("#/class");
  const { page } = notebook;
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const storedBefore = await stored();

  await page.evaluate(stopAtOnce);
  await page.locator("main input[type=file]").setInputFiles([
    handIn("=1+1", { spiral: SPIRAL, carve: "while (true) {}" }),
    handIn("Ann", { spiral: "forward(", carve: { code: NO_WALK_BACK, passedCode: NO_WALK_BACK } }),
    handIn("Bo", {
      carve: `${NO_WALK_BACK}// Mine`,
      spiral: lessonFile("00-meet-the-turtle/spiral/starter.ts"),
    }),
    // Its check has many runs, and each would throw if it could see what the last one left.
    handIn(
      MARKUP,
      { carve: `if ([].left) throw 1;\nArray.prototype.left = 1;\n${CARVE}` },
      `${MARKUP}.json`,
    ),
    upload("<b>essay.txt", "My holidays"),
  ]);
  await page.getByText("Stopped.").waitFor();
  expect(await page.locator(".outcome.unchecked").count()).toBeGreaterThan(0);
  await notebook.button("Download CSV").click();
  await page.getByRole("dialog", { name: "Some work is not checked" }).waitFor();
  await notebook.button("Cancel").click();
  await notebook.button("Continue").click();
  await drop(page, "李明.json", handInText("李明", { carve: CARVE }));
  await page.getByRole("rowheader", { name: "李明" }).waitFor();
  await finished(page);

  expect((await verdictsOn(page)).sort()).toEqual([
    "1/6 Failed · Ann",
    "1/6 Failed · Bo",
    "Crashed · =1+1",
    "Crashed · Ann",
    `Passed · ${MARKUP}`,
    "Passed · =1+1",
    "Passed · 李明",
  ]);
  expect(await page.locator(".refusal").innerText()).toMatch(
    /<b>essay.txt\s+This is not a file saved/,
  );
  expect(await page.locator("main img").count()).toBe(0);
  const commonest = page.locator(".mistakes li").first();
  expect(await commonest.innerText()).toMatch(/^2\s+students[^]*cuts across[^]*Ann\s+Bo$/);
  expect(await violationsOn(page)).toEqual([]);

  await commonest.getByRole("button", { name: "Ann" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByText("The case that failed").waitFor();
  expect(await dialog.locator("pre").last().textContent()).toBe(NO_WALK_BACK);
  await eventually(() => notebook.pixelsOf(FAULT, dialog.locator(".stage"))).toBeGreaterThan(20);
  expect(await violationsOn(page)).toEqual([]);
  await notebook.button("Next student").click();
  await eventually(() => dialog.innerText()).toMatch(/^Bo · [^]*\/\/ Mine/);
  await notebook.escapeDialog();

  await page.locator(".outcome").first().focus();
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  const label = await page
    .locator("tbody tr:not(.refusal)")
    .nth(1)
    .locator(".outcome")
    .nth(1)
    .getAttribute("aria-label");
  expect(label).toContain(await dialog.getByRole("heading").textContent());
  await notebook.escapeDialog();

  await page.getByLabel("Lessons shown").selectOption({ index: 1 });
  expect((await verdictsOn(page)).sort()).toEqual(["Crashed · Ann", "Passed · =1+1"]);
  expect(await page.locator("tfoot .total").allInnerTexts()).toEqual(["1 / 5", "0 / 5"]);
  expect(await page.locator(".mistakes h3").allInnerTexts()).toEqual(["Lesson 0 · Wind a spiral"]);

  await drop(page, "copy.json", handInText("李明", { carve: CARVE }));
  await page.getByText("in the table already: 1").waitFor();
  await notebook.button("Remove <b>essay.txt").click();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    notebook.button("Download CSV").click(),
  ]);
  const [, ...lines] = Papa.parse(readFileSync(await download.path(), "utf8").trim()).data;
  expect(Object.fromEntries(lines.map(([name, , , passed]) => [name, passed]))).toEqual({
    "'=1+1": "1",
    Ann: "0",
    Bo: "0",
    [MARKUP]: "1",
    李明: "1",
  });
  expect(lines.find(([name]) => name === "Ann")[4]).toMatch(
    /^Crashed \(Line 1: This .?\(.? is never closed/,
  );
  expect(download.suggestedFilename()).toMatch(/^[A-Z].* .* - Class overview\.csv$/);
  expect(await stored()).toBe(storedBefore);
});

test("the version that passed is checked again and shown, and clearing can be undone", async () => {
  const notebook = await open("#/class");
  const { page } = notebook;
  await page
    .locator("main input[type=file]")
    .setInputFiles([
      handIn("Ann", { spiral: { code: "forward(", passedCode: SPIRAL } }),
      handIn("Bo", { spiral: { passedCode: SPIRAL } }),
      handIn("Cy", { spiral: { code: "forward(", passedCode: "forward(1);" } }),
    ]);
  await finished(page);
  const verdicts = ["Passed, changed since · Ann", "Passed, changed since · Bo", "Crashed · Cy"];
  expect(await verdictsOn(page)).toEqual(verdicts);

  await page.locator(".outcome.changed").first().click();
  const code = () => page.getByRole("dialog").locator("pre").last().textContent();
  expect(await code()).toBe(SPIRAL);
  await page.getByLabel("Latest code").check();
  await eventually(code).toBe("forward(");
  expect(await violationsOn(page)).toEqual([]);
  await notebook.escapeDialog();

  await notebook.button("Clear the table").click();
  await page.locator(".invitation").waitFor();
  await notebook.button("Undo").click();
  await eventually(() => verdictsOn(page)).toEqual(verdicts);
});

test("files are read from a zip archive, and after being saved again as UTF-16", async () => {
  const { page } = await open("#/class");
  const utf16 = (student) =>
    Buffer.from(`\ufeff${handInText(student, { spiral: SPIRAL })}`, "utf16le");
  const add = (...files) => page.locator("main input[type=file]").setInputFiles(files);
  await add(
    upload("class.zip", zipSync({ "18/work.json": utf16("李明"), "19/work.json": utf16("Ann") })),
    upload("big-endian.json", utf16("Zoë").swap16()),
  );
  await eventually(async () => (await verdictsOn(page)).sort()).toEqual(
    ["Ann", "Zoë", "李明"].map((name) => `Passed · ${name}`),
  );

  const more = Array.from({ length: 298 }, (_, n) => [n, Buffer.from(handInText(`${n}`, {}))]);
  await add(upload("school.zip", zipSync(Object.fromEntries(more))));
  await page.getByText("The table holds up to 300 files").waitFor();
  expect(await page.locator("tbody tr").count()).toBe(3);

  // Files that are there already take no more room.
  const half = zipSync(Object.fromEntries(more.slice(0, 160)));
  await add(upload("half.zip", half));
  await eventually(() => page.locator("tbody tr").count()).toBe(163);
  await add(upload("again.zip", zipSync(Object.fromEntries(more.slice(0, 161)))));
  await eventually(() => page.locator("tbody tr").count()).toBe(164);
});

test("the checks that were running when the sandbox went down are done again", async () => {
  const { page } = await open("#/class");
  await page.locator("main input[type=file]").waitFor({ state: "attached" });
  const files = Array.from({ length: 8 }, (_, n) =>
    handIn(`Student ${n}`, { carve: `${CARVE}// ${n}` }),
  );
  await page.locator("iframe").evaluate((frame) =>
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".outcome")) return;
      observer.disconnect();
      frame.remove();
    }).observe(document.body, { childList: true, subtree: true }),
  );
  await page.locator("main input[type=file]").setInputFiles(files);
  await finished(page);
  expect(await page.locator(".outcome.passed").count()).toBe(8);
  expect(await page.locator("iframe").count()).toBe(1);
});
