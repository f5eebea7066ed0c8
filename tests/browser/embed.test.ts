import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, inject, test } from "vitest";
import { writeLink } from "../../src/workbook/link.ts";
import { folder, turtleMaze } from "../cli/command.ts";
import { SKETCH } from "../workbook/samples.ts";
import { violationsOn } from "./axe.ts";
import { eventually, journey, Notebook, useNotebook } from "./notebook.ts";
import { startHost } from "./static-host.ts";

const open = useNotebook();
const LOCAL = "http://127.0.0.1:";
const RED = [255, 0, 0];
const SQUARE = `pencolor("red"); pensize(9);
for (let i = 0; i < 4; i++) { forward(param("side", 100)); left(90); }
print("drawn");`;
const COUNT = `function count(n) {
  if (n > 1) count(n - 1);
  print(n);
}
count(4);`;
const PYTHON = {
  language: "python",
  code: 'from turtle import *\npencolor("red")\npensize(9)\ncircle(80)\nprint(2 ** 70)\n',
};

/** Another site, whose pages embed ours. */
let blog;
beforeAll(async () => void (blog = await startHost(folder)));
afterAll(() => blog.stop());

const payloadOf = (change) => writeLink({ ...SKETCH, params: {}, answers: [], ...change }).payload;
const routeTo = (change) => `#/embed/${payloadOf(change)}`;
const frameOf = (change, more = "", site = inject("address")) =>
  `<iframe src="${site}${routeTo(change)}" width="800" height="500" ${more}></iframe>`;
const printedBy = (notebook) => eventually(async () => (await notebook.printed()).trim());
const touchedBy = ({ page }) => page.evaluate(() => window.touched);

/** Runs in each page and frame. Notes every use of a way to store something. */
function watchStorage() {
  window.touched = [];
  const ways = [
    [window, ["localStorage", "sessionStorage", "indexedDB", "caches"]],
    [Navigator.prototype, ["serviceWorker", "storage"]],
    [Document.prototype, ["cookie"]],
  ];
  for (const [holder, names] of ways) {
    for (const name of names) {
      const real = Object.getOwnPropertyDescriptor(holder, name);
      if (!real) continue;
      Object.defineProperty(holder, name, {
        get() {
          window.touched.push(name);
          return real.get.call(this);
        },
        set: () => void window.touched.push(name),
      });
    }
  }
}

let posts = 0;

/** Opens a page of the other site, and gives it with the notebook in its frame. */
async function openPost(html, options) {
  const name = `post-${++posts}.html`;
  writeFileSync(join(folder, name), `<!doctype html><meta charset="utf-8">${html}`);
  const { page } = await open(blog.address.slice(LOCAL.length) + name, {
    address: LOCAL,
    before: watchStorage,
    serviceWorkers: "allow",
    ...options,
  });
  const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
  return { page, embed: new Notebook(Object.assign(frame, { keyboard: page.keyboard })) };
}

/** Whether all of an element is in its frame, and nothing covers or clips its middle. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    const atMiddle = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return isInside && element.contains(atMiddle);
  });

journey(
  "a snippet shows the sketch in another site, where it can be edited and is not stored",
  async () => {
    const sender = await open("#/playground", {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await sender.enter(SQUARE);
    await sender.set("side", 150);
    await sender.button("Share").click();
    await sender.button("Embed").press("Enter");
    await sender.page.getByText("The HTML is copied.").waitFor();
    const snippet = await sender.page.evaluate(() => navigator.clipboard.readText());
    expect(await violationsOn(sender.page)).toEqual([]);
    await sender.button("Back to the link").click();
    await sender.page.getByText("The link is copied.").waitFor();
    const link = await sender.page.evaluate(() => navigator.clipboard.readText());
    expect(snippet).toContain(`src="${link.replace("#/share/", "#/embed/")}"`);
    await sender.page.close();

    const { page, embed } = await openPost(snippet);
    const frame = embed.page;
    await printedBy(embed).toBe("drawn");
    await embed.editor.waitFor();
    expect(await page.getByTitle("Shared sketch – Turtle Maze").boundingBox()).toMatchObject({
      width: 800,
      height: 500,
    });
    for (const part of [
      frame.locator(".cm-editor"),
      embed.stage,
      embed.timeline,
      frame.getByRole("log"),
    ])
      expect(await isInSight(part)).toBe(true);
    expect((await embed.stage.boundingBox()).height).toBeGreaterThan(280);
    expect(await embed.pixelsOf(RED)).toBeGreaterThan(500);
    expect(await frame.getByRole("banner").count()).toBe(0);

    await embed.enter('print("edited", param("side", 100));');
    await printedBy(embed).toBe("edited 150");
    await frame.getByText("Changes here are not saved.").waitFor();
    await embed.showMore();
    expect(await touchedBy(embed)).toEqual([]);

    const opening = page.context().waitForEvent("page");
    await frame.getByRole("link", { name: "Open in Turtle Maze" }).click();
    const full = new Notebook(await opening);
    await printedBy(full).toBe("edited 150");
    await full.button("Keep in my playground").waitFor();

    await page.reload();
    const again = page.frameLocator("iframe").getByRole("log");
    await eventually(() => again.innerText()).toMatch(/^drawn/);
  },
);

test("the snippet keeps a title and an address as text", async () => {
  const { page } = await open("?a=1&copy=2#/exercise/carve");
  await page.getByRole("button", { name: "Share", exact: true }).click();
  await page.getByRole("button", { name: "Embed" }).click();
  const snippet = await page.getByRole("textbox", { name: "HTML to embed" }).inputValue();
  expect(snippet).toMatch(
    /^<iframe src="[^"]+\?a=1&amp;copy=2#\/embed\/[\w.]+" title="Carve[^"]+ – Turtle Maze"/,
  );
});

test("an embed leaves the focus and the scrolling to its host", async () => {
  const code = `${"\n".repeat(60)}forward(50); print(input("Name?"));`;
  const gap = '<div style="height: 2000px"></div>';
  const { page, embed } = await openPost(`<input autofocus>${gap}${frameOf({ code })}${gap}`);
  await embed.page.getByRole("textbox", { name: "Name?" }).waitFor();
  await embed.editor.waitFor();
  await page.locator("input").and(page.locator(":focus")).waitFor();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.evaluate(() => scrollTo(0, 1900));
  await embed.settled();
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("INPUT");
  await embed.stage.hover();
  await page.mouse.wheel(0, -100);
  await eventually(() => page.evaluate(() => scrollY)).toBe(1800);
  expect(await embed.button("Zoom out").count()).toBe(0);

  await embed.stage.click();
  await page.mouse.wheel(0, -100);
  await embed.button("Zoom out").waitFor();
});

test("the language service starts only with the first edit", async () => {
  function before() {
    window.started = [];
    window.Worker = class extends Worker {
      constructor(url, options) {
        super(url, options);
        window.started.push(options?.name);
      }
    };
  }
  const embed = await open(routeTo({ code: SQUARE }), { before });
  const started = () => embed.page.evaluate(() => window.started);
  await embed.editor.click();
  await embed.seek(3);
  await embed.showTree();
  // The fonts come at the moment when another page starts the service.
  await embed.page.waitForFunction(() =>
    [...document.fonts].some(
      ({ family, status }) => /Variable/.test(family) && status === "loaded",
    ),
  );
  expect(await started()).toEqual([]);

  await embed.editor.press("ControlOrMeta+End");
  await embed.page.keyboard.type("\nforw");
  await embed.page.getByRole("option", { name: "forward" }).waitFor();
  expect(await started()).toEqual(["help"]);
});

test("a sketch that draws nothing shows its calls and what it printed, in a narrow frame too", async () => {
  const embed = await open(routeTo({ code: COUNT }), { viewport: { width: 800, height: 500 } });
  const { page } = embed;
  const parts = [page.getByRole("tree"), page.getByRole("log"), embed.timeline];
  await page.getByRole("treeitem", { name: /^count\(4\)/ }).waitFor();
  await embed.editor.waitFor();
  for (const part of parts) expect(await isInSight(part)).toBe(true);
  expect(await violationsOn(page)).toEqual([]);

  await page.setViewportSize({ width: 320, height: 500 });
  await embed.editor.waitFor({ state: "hidden" });
  for (const part of parts) expect(await isInSight(part)).toBe(true);
  expect(await violationsOn(page)).toEqual([]);
  await embed.button("Code").press("Enter");
  await embed.enter(COUNT.replace("(4)", "(3)"));
  await printedBy(embed).toBe("1\n2\n3");
  for (const part of [...parts, page.locator(".cm-editor")])
    expect(await isInSight(part)).toBe(true);
  expect(await violationsOn(page)).toEqual([]);
});

test("many controls and printed lines leave the picture and the timeline in sight", async () => {
  const code = `for (let i = 0; i < 30; i++) print(param("control " + i, i));\n${SQUARE}`;
  const embed = await open(routeTo({ code }), { viewport: { width: 800, height: 500 } });
  await embed.editor.waitFor();
  await embed.settled();
  for (const part of [embed.page.locator(".cm-editor"), embed.stage, embed.timeline])
    expect(await isInSight(part)).toBe(true);
  expect(await violationsOn(embed.page)).toEqual([]);
});

test("Python runs, and stores nothing either", async () => {
  const { embed } = await openPost(frameOf(PYTHON));
  await printedBy(embed).toBe("1180591620717411303424");
  expect(await embed.pixelsOf(RED)).toBeGreaterThan(500);
  await embed.enter("print(7 // 2)");
  await printedBy(embed).toBe("3");
  expect(await touchedBy(embed)).toEqual([]);
});

test("in a frame with no origin it works if its host allows that, and else says what it needs", async () => {
  const sandbox = 'sandbox="allow-scripts"';
  const site = await startHost("dist/site", { "Access-Control-Allow-Origin": "*" });
  try {
    const { embed } = await openPost(frameOf({ code: SQUARE }, sandbox, site.address));
    await printedBy(embed).toBe("drawn");
    await embed.enter("print(6 * 7);");
    await printedBy(embed).toBe("42");
    expect(await touchedBy(embed)).toEqual([]);
    await expect(embed.page.evaluate(() => localStorage)).rejects.toThrow(/sandboxed/);
  } finally {
    site.stop();
  }
  const { embed } = await openPost(frameOf({ code: SQUARE }, sandbox));
  await embed.page.getByText("sandbox needs allow-same-origin").waitFor();
});

async function animationOf(embed, tab) {
  await embed.button("Export").click();
  const [download] = await Promise.all([
    tab.waitForEvent("download"),
    embed.button("Save as an animation (GIF)").click(),
  ]);
  return download.suggestedFilename();
}

test("one file embeds itself, even in a frame with no origin", async () => {
  expect(await turtleMaze("build", "--out", "one", "--single-file")).toMatchObject({ status: 0 });
  const sandbox = 'sandbox="allow-scripts allow-downloads"';
  const { page, embed } = await openPost(frameOf(PYTHON, sandbox, `${blog.address}one/`));
  await printedBy(embed).toBe("1180591620717411303424");
  await embed.enter(`${PYTHON.code}print("edited")`);
  await printedBy(embed).toMatch(/edited$/);
  expect(await animationOf(embed, page)).toMatch(/\.gif$/);
  expect(await touchedBy(embed)).toEqual([]);
  await page.close();

  const address = pathToFileURL(join(folder, "one/index.html")).href;
  const onDisk = await open(routeTo({ code: SQUARE }), { address, offline: true });
  await printedBy(onDisk).toBe("drawn");
  expect(await animationOf(onDisk, onDisk.page)).toMatch(/\.gif$/);
});

test("a damaged link, and an edit too large for a link, are explained in the frame", async () => {
  const embed = await open(routeTo({ code: SQUARE }).slice(0, -9));
  const { page } = embed;
  expect(await page.getByRole("alert").innerText()).toMatch(/cut off/);
  expect(await page.getByRole("link").count()).toBe(0);
  expect(await violationsOn(page)).toEqual([]);

  await embed.visit(routeTo({ code: SQUARE }));
  await embed.type(`// ${"x".repeat(100_000)}`);
  await embed.button("Open in Turtle Maze").click();
  expect(await page.getByRole("alert").innerText()).toMatch(/too large for a link/);
});

test("a link to another page of the notebook opens in a new tab", async () => {
  const { page, embed } = await openPost(frameOf({ code: "let n = 1;\nif n > 0:\n  forward(9);" }));
  const opening = page.context().waitForEvent("page");
  await embed.page.locator(".run-status").getByRole("link").click();
  await (await opening).waitForURL(/#\/python$/);
  expect(embed.page.url()).toContain("#/embed/");
});

test("an embed and the other pages keep apart as the address changes", async () => {
  const payload = payloadOf({ code: 'print("sent");' });
  const notebook = await open(`#/embed/${payload}`, {
    before: watchStorage,
    serviceWorkers: "allow",
  });
  const { page } = notebook;
  const stored = () => page.evaluate(() => JSON.stringify({ ...localStorage }));
  await notebook.enter('print("in the embed");');
  expect(await touchedBy(notebook)).toEqual([]);

  await notebook.visit(`#/share/${payload}`);
  await printedBy(notebook).toBe("sent");
  await notebook.enter('print("in the copy");');
  await page.getByRole("button", { name: "中文" }).click();
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await notebook.settled();
  const before = await stored();
  expect(before).toContain("in the copy");
  expect(before).not.toContain("in the embed");

  await page.goBack();
  await page.getByRole("link", { name: "Open in Turtle Maze" }).waitFor();
  await printedBy(notebook).toBe("in the embed");
  expect(await page.getByRole("banner").count()).toBe(0);
  await notebook.enter('print("again");');
  expect(await stored()).toBe(before);
});

test("on a phone a shared link opens on its picture, or on the error that stopped it", async () => {
  const phone = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };
  const notebook = await open(`#/share/${payloadOf({ code: SQUARE })}`, phone);
  await notebook.settled();
  await eventually(() => isInSight(notebook.stage)).toBe(true);
  await eventually(() => notebook.button("Picture").getAttribute("aria-current")).toBe("true");

  await notebook.visit(`#/share/${payloadOf({ code: "forward(;" })}`);
  const problem = notebook.page.locator(".run-status.problem");
  await notebook.settled();
  await eventually(() => isInSight(problem)).toBe(true);
});
