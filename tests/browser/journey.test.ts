import { expect, test } from "vitest";
import { eventually, journey, lessonFile, useNotebook } from "./notebook.ts";

const open = useNotebook();

const RED = [255, 0, 0];
const BLUE = [0, 0, 255];
const solution = lessonFile("04-three-paths/three-paths/solution.ts");

journey("a student fails, passes, compares, and finds it all after a reload", async () => {
  const notebook = await open("#/");
  const { page } = notebook;
  await page.getByRole("link", { name: "4 Three ways through" }).click();
  await page.getByRole("link", { name: /Exercise 2/ }).click();
  await notebook.button("Check").waitFor();

  await notebook.enter(solution.replaceAll(/"[UDLR]{4}"/g, '"UDLR"'));
  await notebook.button("Check").click();
  await eventually(() => notebook.status("Check result")).toMatch(/same/);
  await notebook.button("Hint 1 of 3").click();

  const mine = `// My own\n${solution}`;
  await notebook.enter(mine);
  expect(await notebook.pixelsOf(RED)).toBeGreaterThan(2000);
  await notebook.button("Check").click();
  await eventually(() => notebook.status("Check result")).toBe("Passed. Well done!");

  await notebook.button("Compare").click();
  await eventually(() => notebook.status("Comparison result")).toMatch(
    /seed 969.*same places.*Many drawings are right/,
  );
  expect(
    await notebook.pixelsOf(BLUE, page.getByRole("img", { name: "The reference's drawing" })),
  ).toBeGreaterThan(500);
  await page.locator(".cm-changedLine").first().waitFor();
  expect(await page.locator(".cm-changedLine").allInnerTexts()).toEqual(["// My own"]);
  await page.getByRole("radio", { name: /Weighted/ }).check();
  await eventually(() => notebook.status("Comparison result")).toMatch(/differ/);
  for (const weight of ["up", "down", "left", "right"]) {
    expect(await page.getByRole("spinbutton", { name: weight, exact: true }).count()).toBe(1);
  }
  await notebook.closeCompare();

  const picture = await notebook.picture();
  await page.reload();
  await eventually(() => notebook.status("Check result")).toBe("Passed. Well done!");
  expect(await notebook.picture()).toBe(picture);
  expect(await notebook.code()).toBe(mine);
  expect(await notebook.button("Hint 2 of 3").count()).toBe(1);

  await page.getByRole("link", { name: "Turtle Maze" }).click();
  await page.getByText(/^1 of \d+ exercises passed/).waitFor();
});

journey("a failed check marks its place, and its case loads beside one's own", async () => {
  const notebook = await open("#/exercise/carve");
  const FAULT = [227, 0, 140];
  await notebook.enter(
    lessonFile("01-carve-a-maze/carve/solution.ts").replace(/\/\/ Walk back.\n.*/, ""),
  );
  await notebook.set("rows", 6);
  await notebook.button("Check").click();
  await eventually(() => notebook.status("Check result")).toMatch(/walk back/);

  await notebook.button("Load this case").click();
  await notebook.settled();
  expect(await notebook.page.getByLabel("rows").inputValue()).toBe("8");
  expect(await notebook.pixelsOf(FAULT)).toBeGreaterThan(20);

  await notebook.button("Back to mine").click();
  await notebook.settled();
  expect(await notebook.page.getByLabel("rows").inputValue()).toBe("6");
  expect(await notebook.pixelsOf(FAULT)).toBe(0);
});

test("Compare overlays what only one of the drawings has", async () => {
  const notebook = await open("#/exercise/spiral");
  await notebook.enter("left(45); forward(200);");
  await notebook.button("Compare").click();
  await eventually(() => notebook.status("Comparison result")).toMatch(/differ\.$/);
  const overlay = notebook.page.getByRole("img", { name: "Differences" });
  await eventually(() => notebook.pixelsOf([245, 89, 31], overlay)).toBeGreaterThan(100);
  expect(await notebook.pixelsOf([26, 140, 255], overlay)).toBeGreaterThan(100);
});

journey("a 200×200 recursive maze draws in the page", async () => {
  const notebook = await open("#/exercise/carve");
  await notebook.enter(`${lessonFile("01-carve-a-maze/carve/solution.ts").replace("ivory", "red")}
    print(visited.flat().filter(Boolean).length);`);
  await notebook.set("rows", 200);
  await notebook.set("cols", 200);
  expect(await notebook.printed()).toBe("40000\n");
  expect(await notebook.status("Run result")).toMatch(/^Finished/);
  expect(await notebook.pixelsOf(RED)).toBeGreaterThan(20_000);
});

test("the variables at the end of a long run wait until they are asked for", async () => {
  const notebook = await open("#/playground");
  await notebook.enter("let total = 0;\nfor (let i = 0; i < 3e6; i++) total += 2;");
  const variables = notebook.page.locator(".variables");
  expect(await variables.innerText()).not.toContain("total");
  await notebook.button("Show the variables").click();
  await eventually(() => variables.innerText()).toMatch(/total\s*=\s*6000000/);
});

test("a reader's sandbox closes, and opens again for the next run", async () => {
  const notebook = await open("#/lesson/04-three-paths");
  const picture = await notebook.picture();
  await eventually(() => notebook.page.locator("iframe").count()).toBe(0);
  await notebook.set("rows", 9);
  expect(await notebook.status("Run result")).toMatch(/^Finished/);
  expect(await notebook.picture()).not.toBe(picture);
});

test.each(["en-GB", "zh-CN"])("every lesson and activity opens in %s", async (locale) => {
  const notebook = await open("#/", { locale });
  const { page } = notebook;
  const linksIn = (selector) =>
    page.locator(selector).evaluateAll((links) => links.map((link) => link.href));
  await page.locator(".lesson-card .cover svg").first().waitFor();
  expect(await page.locator("html").getAttribute("lang")).toBe(
    locale === "zh-CN" ? "zh-Hans" : "en",
  );

  for (const lesson of await linksIn('.lesson-card h2 a[href^="#/lesson"]')) {
    await page.goto(lesson);
    await page.locator(`.neighbours`).waitFor();
    for (const activity of await linksIn(".activity > a")) {
      await page.goto(activity);
      await page.locator(`.activity.open > a[href="${new URL(activity).hash}"]`).waitFor();
      await notebook.settled();
      expect([activity, await page.locator(".run-status.problem").count()]).toEqual([activity, 0]);
    }
    await notebook.visit("#/");
  }
});

test("an unknown address says so", async () => {
  const { page } = await open("#/exercise/nowhere");
  expect(await page.getByRole("heading").innerText()).toBe("A dead end");
});
