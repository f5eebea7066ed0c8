import { expect, test } from "vitest";
import { eventually, useNotebook } from "./notebook.ts";

const open = useNotebook();

const namesOn = (page) => page.locator(".reference .help-signature:first-child b").allInnerTexts();

test("an example is found by alias, runs, and is edited apart from the playground", async () => {
  const notebook = await open("#/playground");
  const { page } = notebook;
  await notebook.enter('print("mine");');
  await page.getByRole("link", { name: "Reference", exact: true }).click();

  await page.getByRole("searchbox").fill("pos");
  await eventually(async () => (await namesOn(page))[0]).toBe("position");
  await page.getByRole("link", { name: /^position/ }).click();
  await eventually(() => page.getByRole("log").allTextContents()).toEqual([
    expect.stringContaining("[120, 80]"),
  ]);
  expect(await notebook.code()).toBe("goto(120, 80);\nprint(position());\n");
  await notebook.enter("print(6 * 7);");
  await eventually(() => notebook.printed()).toContain("42");

  await page.getByRole("link", { name: "Playground", exact: true }).click();
  await page.getByRole("heading", { name: "Playground" }).waitFor();
  expect(await notebook.code()).toBe('print("mine");');
});

test("an address opens its entry, and the search speaks Chinese", async () => {
  const notebook = await open("#/reference/paint", { locale: "zh-CN" });
  const { page } = notebook;
  const entry = page.locator('.reference [aria-current="true"]');
  expect(await entry.innerText()).toContain("方格涂色");
  await eventually(async () => (await entry.boundingBox()).y).toBeLessThan(768);
  await eventually(() => notebook.pixelsOf([255, 99, 71])).toBeGreaterThan(1000);

  await page.getByRole("searchbox").fill("打乱");
  await eventually(() => namesOn(page)).toEqual(["random.shuffle"]);
  await page.getByRole("searchbox").fill("<没有>");
  await eventually(() => page.locator(".reference [role=status]").innerText()).toContain(
    "没有找到",
  );
});

test("a topic's button scrolls to its group", async () => {
  const { page } = await open("#/reference");
  await page.getByRole("button", { name: "Arrays" }).click();
  const heading = page.getByRole("heading", { name: "Arrays" });
  await eventually(async () => (await heading.boundingBox()).y).toBeLessThan(200);
});
