import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/trace/limits.ts";
import { handInText } from "../classroom/class.ts";
import { lessonFile, useNotebook } from "./notebook.ts";

const open = useNotebook();

const CARVE = lessonFile("01-carve-a-maze/carve/solution.ts");

/** Runs in the page. The request holds the page, so that the run cannot be over before the pause. */
function askForPauseInNextRun() {
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (message, ...rest) {
    postMessage.call(this, message, ...rest);
    if (!message?.request || message.request.watch) return;
    MessagePort.prototype.postMessage = postMessage;
    const request = new XMLHttpRequest();
    request.open("GET", "pause", false);
    request.send();
  };
}

/** Freezes this file's browser, as a closed lid does, for longer than a worker may be silent. */
async function pauseInRun({ page }, startRun) {
  const session = await page.context().browser().newBrowserCDPSession();
  await page.route("**/pause", async (route) => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    expect(processInfo.map(({ type }) => type)).toContain("renderer");
    try {
      for (const { id } of processInfo) process.kill(id, "SIGSTOP");
      await setTimeout((LIMITS.stalledSeconds + 1) * 1000);
    } finally {
      for (const { id } of processInfo) process.kill(id, "SIGCONT");
    }
    await route.fulfill();
  });
  await page.evaluate(askForPauseInNextRun);
  await Promise.all([page.waitForResponse("**/pause"), startRun()]);
}

describe.skipIf(process.platform === "win32")("a pause of the whole browser", () => {
  test("does not end a run", async () => {
    const notebook = await open("#/playground");
    await notebook.enter("print(1);");
    const large = `${CARVE.replace(/, (15|20)\)/g, ", 200)")}
print(visited.flat().filter(Boolean).length);`;
    await pauseInRun(notebook, () => notebook.type(large));
    await notebook.settled();
    expect(await notebook.status("Run result")).toMatch(/^Finished/);
    expect(await notebook.printed()).toBe("40000\n");
  });

  test("fails no right sketch in a class check", async () => {
    const notebook = await open("#/class");
    const { page } = notebook;
    const files = Array.from({ length: 6 }, (_, n) => ({
      name: `${n}.json`,
      mimeType: "application/json",
      buffer: Buffer.from(handInText(`Student ${n}`, { carve: `${CARVE}// ${n}` })),
    }));
    await pauseInRun(notebook, () => page.locator("main input[type=file]").setInputFiles(files));
    await page.locator('.class-progress[aria-busy="false"]').waitFor();
    expect(await page.locator(".outcome.passed").count()).toBe(files.length);
  });
});
