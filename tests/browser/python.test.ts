import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { folder, turtleMaze } from "../cli/command.ts";
import { eventually, journey, lessonFile, openTab, useNotebook } from "./notebook.ts";
import { startHost } from "./static-host.ts";

const open = useNotebook();
const READY = "opens with no network";
const LOOP_MAZE = readFileSync("tests/fixtures/loop-maze.py", "utf8");
const [RED, BLUE, LIME] = [
  [255, 0, 0],
  [0, 0, 255],
  [0, 255, 0],
];

async function choosePython(notebook) {
  await notebook.settled();
  await notebook.page.getByRole("combobox", { name: "Sketch language" }).selectOption("Python");
  await notebook.page.locator(".cm-line", { hasText: "import" }).first().waitFor();
  await notebook.settled();
}

journey("after one visit, a teacher's own Python maze is drawn and stepped, offline", async () => {
  const [policy] = /default-src[^`]+/.exec(readFileSync("docs/publishing.md", "utf8"));
  const host = await startHost("dist/site", {
    "Content-Security-Policy": policy.replaceAll("\n", " "),
  });
  onTestFinished(host.stop);
  const first = await open("", { address: host.address, serviceWorkers: "allow" });
  await first.page.getByText(READY).waitFor();
  await first.visit("#/playground");
  await first.settled();
  expect(host.asked.filter((path) => /python-/.test(path))).toEqual([]);

  await choosePython(first);
  await first.visit("#/");
  await first.page.getByText(READY).waitFor();
  const context = first.page.context();
  await first.page.close();
  host.state = "down";

  const notebook = await openTab(context, `${host.address}#/playground`);
  const { page } = notebook;
  await notebook.enter(LOOP_MAZE);
  await notebook.set("Start:", "0 0");
  await notebook.set("Goal:", "11 15");
  expect(await notebook.printed()).toBe("red blue lime done\n");
  for (const colour of [RED, BLUE, LIME])
    expect(await notebook.pixelsOf(colour)).toBeGreaterThan(500);
  expect(await page.locator(".code-warning").count()).toBe(0);

  await notebook.showMore();
  await notebook.button("Back one turtle move").click();
  await page.getByRole("button", { name: /^move_to\(\(11, 14\)\)/ }).waitFor();
  await page.getByRole("button", { name: /^draw\(\[…\], 'lime', 5\)/ }).click();
  await eventually(() => page.locator(".variable").allInnerTexts()).toEqual(
    expect.arrayContaining([expect.stringMatching(/cell\s*=\s*\(11, 14\)/)]),
  );
});

test("one file runs and checks Python from a disk", async () => {
  expect(await turtleMaze("build", "--out", "drive", "--single-file")).toMatchObject({ status: 0 });
  const address = pathToFileURL(join(folder, "drive/index.html")).href;
  const notebook = await open("#/exercise/carve", { address, offline: true });
  await choosePython(notebook);
  await notebook.enter(lessonFile("01-carve-a-maze/carve/solution.py"));
  await notebook.button("Check").click();
  await eventually(() => notebook.status("Check result")).toContain("Passed");
});

test("Python recovers from Stop, a full stack and a lost frame, without a reload", async () => {
  const notebook = await open("#/playground");
  const { page } = notebook;
  await choosePython(notebook);
  async function expectToRun(word) {
    await notebook.enter(`print("${word}")`);
    expect(await notebook.printed()).toBe(`${word}\n`);
  }

  // One operation in C, which nothing counts.
  await notebook.type("import itertools\nany(itertools.repeat(0))");
  await page.getByRole("status", { name: "Run result" }).getByText("Running").waitFor();
  await notebook.button("Stop").click();
  await expectToRun("stopped");

  await notebook.enter(`import functools, turtle
turtle.dot(99, "red")
@functools.cache
def fib(n):
    return fib(n - 1) + fib(n - 2)
fib(5)`);
  expect(await notebook.status("Run result")).toMatch(/fib keeps calling itself on line 5/);
  expect(await notebook.pixelsOf(RED)).toBeGreaterThan(500);
  await expectToRun("overflowed");

  await page.evaluate(() => [...document.querySelectorAll("iframe")].at(-1).remove());
  await notebook.enter("print('lost')");
  await expectToRun("recovered");
});

test("a Python worker has no way out left, in a frame that allows none", async () => {
  const notebook = await open("#/playground");
  const { page } = notebook;
  await choosePython(notebook);
  const frame = page.locator("iframe").last();
  expect(await frame.getAttribute("sandbox")).toBe("allow-scripts");
  expect(await frame.getAttribute("srcdoc")).toContain("default-src 'none'");

  await notebook.enter(`import socket
for attempt in ["import js", "import pyodide_js", "import ctypes", "socket.socket()"]:
    try:
        exec(attempt)
    except Exception as error:
        print(type(error).__name__)`);
  expect(await notebook.printed()).toBe(`${"ModuleNotFoundError\n".repeat(3)}PermissionError\n`);
});

test("a browser with WebAssembly turned off is told so", async () => {
  const notebook = await open("#/playground", { before: () => delete window.WebAssembly });
  await choosePython(notebook);
  expect(await notebook.status("Run result")).toContain("needs WebAssembly");
});
