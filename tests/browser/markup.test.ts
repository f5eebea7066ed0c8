// Links, hand-in files and students' names have their cases beside their own tests.
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { callsOf, variablesOf } from "./looking.ts";
import { eventually, openTab, useNotebook } from "./notebook.ts";
import { startHost } from "./static-host.ts";

const open = useNotebook();

const MARKUP = "'><img id=injected src=/leak>";
const STYLE = `a'; fill: url(/leak#a); }"><image href="/leak"/>`;

test("whatever a sketch says stays text, on the page and in its SVG, and fetches nothing", async () => {
  const host = await startHost("dist/site");
  onTestFinished(host.stop);
  const notebook = await open("#/playground", { address: host.address });
  const { page } = notebook;
  const injected = () => page.locator("#injected").count();

  await notebook.enter(`const text = ${JSON.stringify(MARKUP)}, style = ${JSON.stringify(STYLE)};
const box = { [text]: 1 };
makeBoard(2, 2); pickCell("<" + text); param(text, text, { choices: [text] });
write("</text>]]>" + style, { font: [style, 20] });
print(text, input(text + "?"));
function fail(why) { throw new Error(why); }
fail(text);`);
  await notebook.set(`${MARKUP}?`, MARKUP);
  expect(await notebook.printed()).toBe(`${MARKUP} ${MARKUP}\n`);
  await eventually(() => notebook.status("Run result")).toContain(MARKUP);
  expect(await page.getByRole("combobox", { name: MARKUP }).inputValue()).toBe(MARKUP);
  expect(await page.getByLabel(`<${MARKUP}`, { exact: true }).count()).toBe(1);
  expect((await variablesOf(notebook, "Global")).join()).toContain(`box = {"'><img`);
  expect((await callsOf(notebook))[0]).toContain(`fail("'><img`);
  expect(await injected()).toBe(0);

  await notebook.button("Export").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    notebook.button("Save as SVG").click(),
  ]);
  const body = readFileSync(await download.path());
  const url = `${host.address}picture.svg`;
  await page.context().route(url, (route) => route.fulfill({ body, contentType: "image/svg+xml" }));
  const { page: picture } = await openTab(page.context(), url);
  expect(await picture.locator("text").allTextContents()).toEqual(
    expect.arrayContaining([`</text>]]>${STYLE}`, "<"]),
  );
  expect(await picture.locator("image, parsererror, [style*='url(']").count()).toBe(0);
  await picture.close();

  await notebook.enter('bgcolor("url(/leak)");\n');
  await eventually(() => notebook.status("Run result")).toContain("url(/leak)");
  await notebook.enter("showMaze();");
  const name = "<img id=injected src=leak>";
  for (const [text, outcome] of [
    ["not a maze", "alert"],
    ["###\nS E\n###", "button"],
  ]) {
    await notebook.editor.evaluate(
      (editor, [name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], `${name}.txt`));
        for (const type of ["dragenter", "drop"])
          editor.dispatchEvent(
            new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }),
          );
      },
      [name, text],
    );
    await page.getByRole(outcome).filter({ hasText: name }).first().waitFor();
    expect(await injected()).toBe(0);
    await page.keyboard.press("Escape");
  }
  expect(host.asked.filter((asked) => asked.includes("leak"))).toEqual([]);
});
