import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { violationsOn } from "./axe.ts";
import { caughtUp } from "./looking.ts";
import { eventually, lessonFile, useNotebook } from "./notebook.ts";

const open = useNotebook();

const LESSONS = readdirSync("lessons").filter((name) => !name.startsWith("course."));
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

async function audit({ page }, state) {
  expect.soft(await violationsOn(page), state).toEqual([]);
}

test("axe finds a fault that only one theme has", async () => {
  const { page } = await open("#/nowhere");
  await page.addStyleTag({ content: "main p { color: black }" });
  expect(await violationsOn(page)).toEqual([expect.stringMatching(/^dark: color-contrast/)]);
});

test("every page and lesson passes axe", async () => {
  const notebook = await open("#/", { reducedMotion: "reduce" });
  const { page } = notebook;
  const routes = {
    "": ".lesson-card",
    python: ".guide",
    reference: ".cm-line",
    lab: ".result-card dl",
    work: "h1",
    class: "h1",
    "share/damaged": "h1",
    nowhere: "h1",
    ...Object.fromEntries(LESSONS.map((folder) => [`lesson/${folder}`, ".cm-line"])),
  };
  for (const [route, sign] of Object.entries(routes)) {
    await notebook.visit(`#/${route}`);
    await page.locator(sign).first().waitFor();
    await page.evaluate(() => {
      for (const folded of document.querySelectorAll("details")) folded.open = true;
      for (const card of document.querySelectorAll(".activity:has(.task)"))
        card.classList.add("open");
    });
    await audit(notebook, route);
  }
});

test.each([
  ["laptop", {}],
  ["phone", PHONE],
])("the states of the workspace pass axe on a %s", async (_, device) => {
  const notebook = await open("#/exercise/carve", { ...device, reducedMotion: "reduce" });
  const { page } = notebook;
  await notebook.editor.waitFor();
  await caughtUp(notebook);
  await notebook.button("Hint 1 of 3").click();
  await audit(notebook, "hint");
  for (const menu of ["Lessons", "View"]) {
    await notebook.button(menu).click();
    await audit(notebook, menu);
    await page.keyboard.press("Escape");
  }

  await notebook.button("Check").click();
  await page.locator(".failing-case").waitFor();
  await audit(notebook, "failed check");
  await notebook.button("Compare").click();
  await page.locator(".cm-changedText").first().waitFor();
  await audit(notebook, "Compare");
  await notebook.escapeDialog();

  await notebook.enter(lessonFile("01-carve-a-maze/carve/solution.ts"));
  await notebook.button("Check").click();
  await eventually(() => notebook.status("Check result")).toMatch(/Passed/);
  await notebook.seek(500);
  await caughtUp(notebook);
  await page.locator(".variable .opener").first().click();
  await caughtUp(notebook);
  await audit(notebook, "passed check, paused");

  await notebook.visit("#/lesson/01-carve-a-maze/corridor-move-5");
  await page.getByLabel("Or type the cell").fill("0, 0");
  await audit(notebook, "prediction");
  await page.keyboard.press("Enter");
  await notebook.button("Ask me again").waitFor();
  await audit(notebook, "wrong guess");

  await notebook.visit("#/playground");
  await page.getByRole("heading", { name: "Playground" }).waitFor();
  await notebook.enter("loadMaze();\nlet a = 1;\nif (a = 2) print(a);\nmissing(); // Oops\n");
  await page.locator(".run-status.problem").waitFor();
  await page.locator(".warnings").waitFor();
  await audit(notebook, "error and warning");
  await page.keyboard.type("pen");
  await page.locator(".cm-completionInfo").waitFor();
  await audit(notebook, "completion");
  await page.keyboard.type("size(");
  await page.locator(".argument-hint").waitFor();
  await audit(notebook, "argument hint");

  await notebook.enter('loadMaze();\ninput("Name?");');
  await audit(notebook, "question");
  await page.getByRole("button", { name: /^Maze: / }).click();
  for (const tab of ["Pick one", "Paste text", "Draw one"]) {
    await page.getByRole("radio", { name: tab }).check();
    await audit(notebook, tab);
  }
  const buffer = Buffer.from("#####\n#   #\n# # #\n#####\n");
  await page.setInputFiles("dialog [type=file]", {
    name: "closed.txt",
    mimeType: "text/plain",
    buffer,
  });
  await page.locator("dialog .asking").waitFor();
  await audit(notebook, "a maze's ends");
});
