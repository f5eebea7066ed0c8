import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { caughtUp, codeLine } from "./looking.ts";
import { eventually, lessonFile, useNotebook } from "./notebook.ts";

const open = useNotebook();

const LESSONS = readdirSync("lessons").filter((name) => !name.includes("."));
const LESSON = "#/lesson/01-carve-a-maze";
const [LIGHT_INK, DARK_INK] = ["rgb(29, 39, 51)", "rgb(228, 232, 237)"];

const touch = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

function styleOf(page, selector, property) {
  const element = page.locator(selector).first();
  return element.evaluate((found, name) => getComputedStyle(found)[name], property);
}

async function choose(notebook, item) {
  await notebook.button("View").click();
  await notebook.button(item).click();
}

/** Whether a finger on the middle of an element would land on it, with no scrolling. */
function isInSight(locator) {
  return locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}

/** Whatever is wider than its room, but for listings, which scroll, and text cut with "…". */
function tooWideOn(page) {
  return page.evaluate(() =>
    [
      ...document.querySelectorAll(
        "html, .header, main, dialog, .lesson, .workspace, .workspace > *, .results",
      ),
    ]
      .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
      .map(({ tagName, className }) => `${tagName}.${className}`),
  );
}

test("the theme follows the system until one is chosen, and drawings keep their colours", async () => {
  const unscripted = await open("#/", { colorScheme: "dark", javaScriptEnabled: false });
  expect(await styleOf(unscripted.page, "html", "backgroundColor")).toBe("rgb(20, 25, 31)");

  const notebook = await open("#/playground", { colorScheme: "dark" });
  const { page } = notebook;
  const ink = () => styleOf(page, ".cm-content", "color");
  await notebook.enter("dot(100);");
  const inTheDark = await notebook.picture();
  expect([await ink(), await styleOf(page, ".cm-content", "caretColor")]).toEqual([
    DARK_INK,
    DARK_INK,
  ]);

  await choose(notebook, "Light");
  expect(await notebook.picture()).toBe(inTheDark);
  await page.reload();
  expect(await ink()).toBe(LIGHT_INK);
  await choose(notebook, "Same as this device");
  expect(await ink()).toBe(DARK_INK);
  await page.emulateMedia({ colorScheme: "light" });
  expect(await ink()).toBe(LIGHT_INK);
  await choose(notebook, "Dark");
  expect(await ink()).toBe(DARK_INK);
});

test("large type is remembered, and leaves the workspace whole on a projector", async () => {
  const notebook = await open(LESSON);
  const { page } = notebook;
  await choose(notebook, "Large type, for a projector");
  await page.reload();
  await notebook.button("Code and picture").click();
  await notebook.enter("const side = 100;\nforward(side);\nprint(side);");
  for (const text of [".lesson div > p", ".cm-line", "[role=log] pre", ".variable"])
    expect(parseFloat(await styleOf(page, text, "fontSize")), text).toBeGreaterThanOrEqual(20);

  for (const [width, height] of [
    [1366, 768],
    [1280, 720],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of [".cm-line", "[role=log]", ".stage", ".scrubber", ".variable"])
      await eventually(async () => [part, await isInSight(page.locator(part).first())]).toEqual([
        part,
        true,
      ]);
    expect((await notebook.stage.boundingBox()).height).toBeGreaterThan(280);
    expect(await tooWideOn(page)).toEqual([]);
  }
});

test("figures draw themselves, but not on paper or under reduced motion", async () => {
  const { page } = await open(LESSON);
  const moving = () => page.evaluate(() => document.getAnimations().length);
  await eventually(moving).toBeGreaterThan(0);
  await page.emulateMedia({ media: "print" });
  expect(await moving()).toBe(0);
  await page.emulateMedia({ media: "screen", reducedMotion: "reduce" });
  expect(await moving()).toBe(0);
  expect(await page.getByRole("button", { name: "Draw it again" }).count()).toBe(0);
});

test.each([
  ["en-GB", "Lesson 9", "This works once", "Add two more paths"],
  ["zh-CN", "第 9 课", "调用一次没问题", "在这里再画两条路径"],
])("in %s, a laptop shows the work and hides the answer", async (locale, number, ...comments) => {
  const notebook = await open("#/", { locale });
  const { page } = notebook;
  async function arrive(route, hasText) {
    await notebook.visit(route);
    await page.locator(".cm-line", { hasText }).waitFor();
    await page.locator(".checks li").first().waitFor();
    await notebook.settled();
  }
  const shows = (text) => eventually(() => isInSight(codeLine(notebook, text))).toBe(true);

  await arrive("#/exercise/parse-maze", "function parseMaze");
  await shows(".join(");

  await arrive("#/exercise/dig-by-recursion", "function carve");
  expect(await page.locator(".lesson > .eyebrow").textContent()).toBe(number);
  const fold = page.locator("details:has(.plays)");
  expect(await fold.locator("figure").isVisible()).toBe(false);
  await fold.locator("summary").click();
  expect(await fold.locator("figure").isVisible()).toBe(true);

  await arrive("#/exercise/three-paths", "function findPath");
  for (const comment of comments) await shows(comment);
  // The cursor is there too, once the editor has put back what a scripted focus moves to the top.
  await notebook.editor.focus();
  await page.waitForFunction(
    (comment) => getSelection().anchorNode?.textContent.startsWith(`// ${comment}`),
    comments[0],
  );
  await page.keyboard.press("x");
  await shows(`x// ${comments[0]}`);
});

test("a lesson prints light, with every task and starter, and nothing given away", async () => {
  const notebook = await open("#/exercise/carve");
  const { page } = notebook;
  await choose(notebook, "Dark");
  await notebook.button("Hint 1 of 3").click();
  await notebook.enter(lessonFile("01-carve-a-maze/carve/solution.ts"));
  const otherTask = page.locator(".activity:not(.open) .task p").first();
  expect(await otherTask.isVisible()).toBe(false);

  await page.emulateMedia({ media: "print" });
  expect(await otherTask.isVisible()).toBe(true);
  expect(await styleOf(page, "h1", "color")).toBe(LIGHT_INK);
  expect(await page.getByRole("button").count()).toBe(0);
  const printed = await page.locator("body").innerText();
  for (const file of ["comb.ts", "neighbours/starter.ts", "carve/starter.ts"])
    expect(printed).toContain(
      lessonFile(`01-carve-a-maze/${file}`).trim().replaceAll("\n\n", "\n"),
    );
  expect(printed.match(/^hint \d$/gim)).toEqual(["HINT 1"]);
  expect(printed).not.toContain("const choices = around(r, c)");
  expect(lessonFile("01-carve-a-maze/carve/solution.ts")).toContain("const choices = around(r, c)");

  const pages = String(await page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g).length;
  expect(pages).toBeGreaterThan(4);
  expect(pages).toBeLessThan(10);
});

test("the focus starts at each new page's heading, and can skip the header", async () => {
  const { page } = await open("#/");
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  await page.locator("h1").waitFor();
  await page.keyboard.press("Tab");
  expect(await isInSight(page.getByRole("link", { name: "Skip to the content" }))).toBe(true);
  await page.keyboard.press("Enter");
  expect([await focused(), new URL(page.url()).hash]).toEqual([
    "Get lost, then find your way",
    "#/",
  ]);

  await page.getByRole("link", { name: "Carve the maze" }).press("Enter");
  await eventually(focused).toBe("Exercise 2 · Carve the maze");
  await page.getByRole("banner").getByRole("link", { name: "Maze lab" }).press("Enter");
  await eventually(() => page.locator("h1:focus").allInnerTexts()).toEqual(["Maze lab"]);
});

test.each([
  [768, 1024, "Code and picture"],
  [390, 844, "Picture"],
])("at %i px, taps lead from the text to the sketch and back", async (width, height, toPicture) => {
  const notebook = await open(LESSON, touch(width, height));
  const { page } = notebook;
  const inSight = (locator) => eventually(() => isInSight(locator)).toBe(true);
  const editor = page.locator(".code-pane > .editor");
  const example = page.getByRole("link", { name: "A comb" });
  await notebook.settled();
  // At its own pace the comb could be drawn before the taps are over.
  await notebook.setSpeed("0.1");
  await inSight(page.locator("h1"));

  await example.tap();
  await inSight(editor);
  await page.goBack();
  await inSight(example);
  await example.tap();
  await inSight(editor);
  await notebook.button("Run").tap();
  await notebook.button("Pause").waitFor();
  await notebook.button(toPicture).tap();
  await inSight(notebook.stage);
  await eventually(() => notebook.button(toPicture).getAttribute("aria-current")).toBe("true");
  expect((await notebook.button("Run").boundingBox()).height).toBeGreaterThanOrEqual(40);

  // The editor follows the playing line, which must not pull the page away from the text.
  await notebook.button("Text").tap();
  const step = await notebook.step();
  await eventually(() => notebook.step()).toBeGreaterThan(step + 10);
  expect(await isInSight(example)).toBe(true);

  await page.getByRole("link", { name: "Carve the maze" }).tap();
  await inSight(notebook.button("Write the code"));
  await notebook.button("Write the code").tap();
  await inSight(notebook.button("Check"));
});

test.each([
  [768, "en-GB"],
  [390, "zh-CN"],
  [320, "en-GB"],
])("nothing scrolls sideways at %i px in %s", async (width, locale) => {
  const notebook = await open("#/", { ...touch(width, 800), locale, reducedMotion: "reduce" });
  const { page } = notebook;
  const fits = async (route, sign) => {
    await notebook.visit(`#/${route}`);
    await page.locator(sign).first().waitFor();
    expect.soft(await tooWideOn(page), route).toEqual([]);
  };
  for (const route of ["", "python", "work", "class", "lab"]) await fits(route, "h1");
  for (const route of ["playground", "reference", ...LESSONS.map((name) => `lesson/${name}`)]) {
    await fits(route, ".cm-line");
    if (route !== "playground") expect.soft(await isInSight(page.locator("h1")), route).toBe(true);
  }
  await fits("exercise/three-paths", ".checks");
  await page.getByRole("button", { name: /^(Compare|对照)$/ }).tap();
  await page.locator(".cm-changedText").first().waitFor();
  expect(await tooWideOn(page)).toEqual([]);
  expect(await isInSight(page.locator("dialog h2"))).toBe(true);
});

test("a folded figure draws itself from the start each time that its fold opens", async () => {
  const { page } = await open("#/lesson/09-generate-on-squares");
  const fold = page.locator("details:has(.plays)").first();
  const playing = () => fold.evaluate((each) => each.getAnimations({ subtree: true }).length);
  for (let round = 0; round < 2; round++) {
    await fold.locator("summary").click();
    await eventually(playing).toBeGreaterThan(0);
    await fold.evaluate((each) =>
      each.getAnimations({ subtree: true }).forEach((animation) => animation.finish()),
    );
    expect(await playing()).toBe(0);
    await fold.locator("summary").click();
  }
});

test("large type keeps the place in the lesson", async () => {
  const notebook = await open(LESSON);
  const heading = notebook.page.locator(".lesson h2:not(.eyebrow)").nth(2);
  await heading.evaluate((element) => element.scrollIntoView());
  const { y } = await heading.boundingBox();
  for (let i = 0; i < 2; i++) {
    await choose(notebook, "Large type, for a projector");
    expect(Math.abs((await heading.boundingBox()).y - y)).toBeLessThan(40);
  }
});

test("on a short laptop the editor keeps twelve lines, whatever is below it", async () => {
  const notebook = await open("#/exercise/carve", { viewport: { width: 1366, height: 650 } });
  const { page } = notebook;
  await notebook.enter("for (let i = 0; i < 20; i++) print(i);\nforward;\nleft;");
  await notebook.button("Check").click();
  await page.locator(".checks .verdict").waitFor();
  const boxOf = (selector) => page.locator(selector).boundingBox();
  expect((await boxOf(".code-pane > .editor")).height).toBeGreaterThanOrEqual(12 * 20);
  expect((await boxOf('[role="log"]')).height).toBeGreaterThanOrEqual(2 * 20);
  const hiddenBelow = (log) => log.scrollHeight - log.scrollTop - log.clientHeight;
  await eventually(() => page.getByRole("log").evaluate(hiddenBelow)).toBeLessThan(2);
  const checks = await boxOf(".checks");
  expect(checks.y + checks.height).toBeLessThanOrEqual(651);
});

test("on a phone, Compare's buttons lie clear of its pictures", async () => {
  const notebook = await open("#/exercise/carve", touch(390, 760));
  await notebook.button("Write the code").click();
  await notebook.button("Compare").click();
  const stage = notebook.page.locator(".compare .stage").first();
  const button = await stage.locator(".in-words").boundingBox();
  expect(button.y + button.height).toBeLessThanOrEqual((await stage.boundingBox()).y);
});

/** Runs in the page. As Chrome's translator does, it swaps each text for an element of its own. */
function translatePage() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((each) => each.data.trim() && each.parentElement.translate)) {
    const font = document.createElement("font");
    font.textContent = `«${text.data}»`;
    text.replaceWith(font);
  }
}

test("a translated page stays up to date, and its code stays as written", async () => {
  const notebook = await open("#/exercise/carve");
  const { page } = notebook;
  const workspace = page.locator(".workspace");
  const shown = async () => {
    await caughtUp(notebook);
    const parts = workspace.locator(".run-status, .console, .caption, .timeline, .inspector");
    return (await parts.allTextContents()).join().replace(/[«»]/g, "");
  };
  const SECOND = 'makeBoard(2, 2); const n = 2; print("two"); print(n);';
  await notebook.enter(SECOND);
  const untranslated = await shown();

  await notebook.enter('makeBoard(3, 3); const n = 1; print("one"); n.x.y;');
  await shown();
  await page.evaluate(translatePage);
  expect(await page.locator(".open .task p").first().innerText()).toMatch(
    /^«Finish »carve\(r, c\)«/,
  );
  expect(await notebook.status("Run result")).toContain("«");
  expect(await notebook.printed()).toBe("one\n");
  expect(await notebook.editor.innerText()).not.toContain("«");

  await notebook.enter(SECOND);
  expect(await shown()).toBe(untranslated);
});
