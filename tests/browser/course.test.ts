import { expect, test } from "vitest";
import { foldersWith } from "../../src/course/files.ts";
import { eventually, journey, useNotebook } from "./notebook.ts";

const open = useNotebook();

const chooseLanguage = ({ page }, label) => page.getByRole("combobox").selectOption({ label });

/** How many screens of a lesson's column lie above the lower edge of a link in it. */
function screensTo(link) {
  return link.evaluate((element) => {
    const column = element.closest(".lesson");
    const { top, height } = column.getBoundingClientRect();
    return (element.getBoundingClientRect().bottom - top + column.scrollTop) / height;
  });
}

journey("the home page shows the route, and its choice of language holds in a lesson", async () => {
  const notebook = await open("#/");
  const { page } = notebook;
  const route = page.locator("nav.route");
  await route.waitFor();
  expect((await route.locator("b").allInnerTexts()).join("")).toBe("0ABC1234");
  const { y, height } = await route.boundingBox();
  expect(y + height).toBeLessThan(page.viewportSize().height);

  await chooseLanguage(notebook, "Python");
  await notebook.visit("#/exercise/factorial");
  await notebook.settled();
  const listings = async () => (await page.locator(".lesson pre").allInnerTexts()).join("\n");
  expect(await notebook.code()).toContain("def factorial(n):");
  expect(await listings()).not.toContain(";");

  await chooseLanguage({ page: page.locator(".code-pane") }, "TypeScript");
  await eventually(listings).toContain(";");
});

test.each([
  ["en-GB", "TypeScript"],
  ["en-GB", "Python"],
  ["zh-CN", "TypeScript"],
])(
  "in %s and %s, each lesson has something to do on its first screen, and an exercise within three",
  async (locale, language) => {
    const notebook = await open("#/", { locale });
    await chooseLanguage(notebook, language);
    const links = notebook.page.locator(".activity > a");
    for (const lesson of foldersWith("lesson.md", "lessons")) {
      await notebook.visit(`#/lesson/${lesson}`);
      await links
        .and(notebook.page.locator(`[href*="${lesson}"]`))
        .first()
        .waitFor();
      await notebook.page.evaluate(() => document.fonts.ready);
      const exercise = links.and(notebook.page.locator('[href^="#/exercise"]')).first();
      expect.soft(await screensTo(links.first()), lesson).toBeLessThan(1);
      expect.soft(await screensTo(exercise), lesson).toBeLessThan(3);
    }
  },
);
