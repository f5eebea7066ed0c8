import { cpSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folder } from "../cli/command.ts";
import { eventually, useNotebook } from "./notebook.ts";
import { serve } from "./server.ts";

const open = useNotebook();

/** As editors save: to another name first. */
function save(path, text) {
  writeFileSync(join(folder, ".saving"), text);
  renameSync(join(folder, ".saving"), join(folder, path));
}

test("serve previews a course as it is edited, and says what is wrong with it", async () => {
  cpSync("tests/fixtures/tiny-course", folder, { recursive: true });
  const lessonEnding = (end) =>
    `# Lines\n\n[Try](one-line/starter.ts)\n\n${"Words.\n\n".repeat(60)}${end}\n`;
  save("01-lines/lesson.md", lessonEnding("[](one-line/task.md)"));
  const { address, stop } = await serve(folder);
  onTestFinished(stop);
  const notebook = await open("#/lesson/01-lines", { address });
  const { page } = notebook;
  const lesson = page.locator(".lesson");
  await notebook.enter("print('mine');");
  await lesson.evaluate((element) => element.scrollTo({ top: 500, behavior: "instant" }));

  save("01-lines/lesson.md", lessonEnding("![Gone](gone.ts)"));
  await eventually(() => page.getByRole("alert").innerText()).toMatch(/lesson\.md.*gone\.ts/);

  save("01-lines/lesson.md", lessonEnding("[](one-line/task.md)\n\nA new ending."));
  await page.getByText("A new ending.").waitFor();
  // The fonts arrive later, and may move the text a little.
  await eventually(() => lesson.evaluate((element) => element.scrollTop)).toBeCloseTo(500, -1);
  expect(await page.getByRole("alert").count()).toBe(0);
  expect(await notebook.code()).toBe("print('mine');");

  mkdirSync(join(folder, "02-more"));
  save("02-more/example.ts", "dot(9);\n");
  save("02-more/lesson.md", "# More dots\n\n[A dot](example.ts)\n");
  await page.getByRole("link", { name: "More dots" }).waitFor();
});
