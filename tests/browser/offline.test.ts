import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { folder, turtleMaze } from "../cli/command.ts";
import { eventually, journey, lessonFile, openTab, useNotebook } from "./notebook.ts";
import { startHost } from "./static-host.ts";

const open = useNotebook();
const READY = "opens with no network";

async function visit(path) {
  const host = await startHost(folder);
  onTestFinished(host.stop);
  const notebook = await open(path, { address: host.address, serviceWorkers: "allow" });
  await notebook.page.getByText(READY).waitFor();
  return { host, notebook, address: host.address + path };
}

/** Uses what each of the large chunks holds: a lesson, a check, the editor's help and the lab. */
async function useEverything(notebook) {
  const { page } = notebook;
  await notebook.enter(lessonFile("01-carve-a-maze/carve/solution.ts"));
  await notebook.button("Check").click();
  await eventually(() => notebook.status("Check result")).toContain("Passed");

  await notebook.type("const words = ['a'];\nwords");
  await page.keyboard.type(".flatM");
  await page.getByRole("option", { name: /flatMap/ }).waitFor();
  await notebook.enter("print('kept');");

  await notebook.visit("#/lab");
  await page.locator('.stage[aria-busy="false"]').first().waitFor();
  await page.getByRole("button", { name: "中文" }).click();
  await notebook.visit("#/exercise/carve");
  await notebook.editor.waitFor();
  await notebook.settled();
  await page.reload();
  await eventually(() => notebook.printed()).toBe("kept\n");
  await eventually(() => page.locator(".lesson").innerText()).toContain("迷宫");
}

journey("after one visit to the home page, under any path, all works offline", async () => {
  cpSync("dist/site", join(folder, "year 10/迷宫"), { recursive: true });
  const { host, notebook, address } = await visit(encodeURI("year 10/迷宫/"));
  const context = notebook.page.context();
  await notebook.page.close();

  host.state = "down";
  await useEverything(await openTab(context, `${address}?from=mail#/exercise/carve`));

  host.state = "silent";
  const later = await openTab(context, `${address}index.html#/exercise/carve`);
  await eventually(() => later.printed()).toBe("kept\n");
});

test("an update shows at the next visit, and costs neither work nor an open tab", async () => {
  cpSync("tests/fixtures/tiny-course", join(folder, "course"), { recursive: true });
  async function publish(title) {
    const lesson = `# ${title}\n\nText of ${title}.\n\n[](one-line/task.md)\n`;
    writeFileSync(join(folder, "course/01-lines/lesson.md"), lesson);
    expect(await turtleMaze("build", "course", "--out", "site")).toMatchObject({ status: 0 });
  }
  const textOf = ({ page }) => eventually(() => page.locator(".lesson").innerText());

  await publish("First");
  const { host, notebook: old, address } = await visit("site/");
  const context = old.page.context();
  const notebook = await openTab(context, `${address}#/exercise/one-line`);
  await notebook.enter("print('mine');");

  await publish("Second");
  host.asked.length = 0;
  await notebook.page.evaluate(() => {
    navigator.serviceWorker.oncontrollerchange = () => (sessionStorage.updated = "yes");
  });
  const fresh = await openTab(context, `${address}#/exercise/one-line`);
  await textOf(fresh).toContain("Text of Second");
  await eventually(() => notebook.page.evaluate(() => sessionStorage.updated)).toBe("yes");
  expect(host.asked.filter((path) => /worker-|\.woff2/.test(path))).toEqual([]);

  // The first tab has not yet loaded its lesson, which the host no longer has.
  await old.page.getByRole("link", { name: /First/ }).first().click();
  await textOf(old).toContain("Text of First");

  host.state = "down";
  await notebook.page.reload();
  await textOf(notebook).toContain("Text of Second");
  expect(await notebook.code()).toBe("print('mine');");
});

test("a course under another's path says that it is saved only when it is", async () => {
  for (const path of ["outer", "outer/inner"])
    cpSync("dist/site", join(folder, path), { recursive: true });
  const { host, notebook, address } = await visit("outer/");
  const { page } = notebook;
  host.withheld = /inner.licenses/;
  await page.goto(`${address}inner/`);
  await page.getByText("could not be saved on this computer").waitFor();

  host.withheld = undefined;
  await page.reload();
  await page.getByText(READY).waitFor();
  host.state = "down";
  await page.reload();
  await page.getByText(READY).waitFor();
});

test("everything works under the Content-Security-Policy that the docs give", async () => {
  const [policy] = /default-src[^`]+/.exec(readFileSync("docs/publishing.md", "utf8"));
  const headers = { "Content-Security-Policy": policy.replaceAll("\n", " ") };
  const { address, stop } = await startHost("dist/site", headers);
  onTestFinished(stop);
  const notebook = await open("", { address, serviceWorkers: "allow" });
  const refusals = [];
  notebook.page.on("console", (line) => {
    if (line.text().includes("Content Security Policy")) refusals.push(line.text());
  });
  const response = await notebook.page.reload();
  expect(response.headers()["content-security-policy"]).toContain("default-src");
  await notebook.page.getByText(READY).waitFor();
  await notebook.visit("#/exercise/carve");
  await useEverything(notebook);
  expect(refusals).toEqual([]);
});

test("a browser that is too old is told so in both locales, not to check its connection", async () => {
  const { page } = await open("");
  const notice = page.getByRole("alert").filter({ hasText: /too old.*版本太旧/s });
  await page.locator(".published-note").waitFor({ state: "attached" });
  expect(await notice.count()).toBe(0);

  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.route(/reference-page/, (route) => route.abort());
  await page.reload();
  await page.evaluate(() => (location.hash = "#/reference"));
  await page.getByText("This page did not load").waitFor();
  await page.locator("#app").evaluate((app) => app.scrollIntoView());
  expect(await notice.boundingBox()).toMatchObject({ y: 0 });
  expect(await page.locator("body").innerText()).not.toContain("connection");

  // None of the app runs, as where it does not parse.
  await page.route(/\.js$/, (route) => route.abort());
  await page.reload();
  await notice.waitFor();
});

test("one file does everything from a disk", async () => {
  expect(await turtleMaze("build", "--out", "共享 drive", "--single-file")).toMatchObject({
    status: 0,
  });
  expect(readdirSync(join(folder, "共享 drive"))).toEqual(["index.html"]);
  const address = pathToFileURL(join(folder, "共享 drive/index.html")).href;
  const notebook = await open("#/exercise/carve", { address, offline: true });
  const asked = [];
  notebook.page.on("request", (request) => asked.push(request.url()));
  await useEverything(notebook);
  expect(await notebook.page.locator(".brand img").evaluate((logo) => logo.naturalWidth)).not.toBe(
    0,
  );
  expect(asked.filter((url) => !/^(blob|data):/.test(url))).toEqual([address]);
});

test("a site opened from a disk says what it needs", async () => {
  const { page } = await open("", { address: pathToFileURL("dist/site/index.html").href });
  expect(await page.locator("body").innerText()).toContain("--single-file");
});
