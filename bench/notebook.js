import { spawn } from "node:child_process";
import { once } from "node:events";

/** After its first drawing the page starts the editor's language service, which takes a core. */
const WARM_UP_MILLISECONDS = 4000;

/** Serves the production build through the real command. */
export async function serve() {
  const server = spawn(process.execPath, ["dist/cli/main.js", "serve", "--port", "0"]);
  const [line] = await Promise.race([once(server.stdout, "data"), once(server.stderr, "data")]);
  const [address] = /http:\S+/.exec(line) ?? [];
  if (!address) throw new Error(`The server did not start: ${line}`);
  return { address, stop: () => server.kill() };
}

/** Opens an activity in a fresh profile. The options are those of Playwright's `newContext`. */
export async function openNotebook(browser, url, options) {
  const viewport = { width: 1366, height: 768 };
  const context = await browser.newContext({ viewport, locale: "en-GB", ...options });
  await context.addInitScript(addStopwatch);
  const page = await context.newPage();
  await page.goto(url);
  await settled(page);
  await page.waitForTimeout(WARM_UP_MILLISECONDS);
  return page;
}

/** Waits until the run, the picture and the variables are all up to date. */
export async function settled(page) {
  for (const part of [".run-status p", ".stage-frame .stage", ".variables"])
    await page.locator(`${part}[aria-busy="false"]`).waitFor();
}

/** Replaces the code, without waiting for it to run. */
export async function type(page, code) {
  await page.getByRole("textbox", { name: "Sketch code" }).press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

/** Runs in the page, so that no time is counted for talking to the browser. */
function addStopwatch() {
  /** When the frame had been rendered in which an element next stopped being busy. */
  window.timeWhenDone = (selector) =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`${selector} did not finish within 30 seconds`)), 30_000);
      const element = document.querySelector(selector);
      const afterThisFrame = () => window.scheduler.postTask(() => resolve(performance.now()));
      const observer = new MutationObserver(() => {
        if (element.ariaBusy !== "false") return;
        observer.disconnect();
        // The stage is painted during a frame. Other changes have to wait for the next one.
        if (element.matches(".stage")) afterThisFrame();
        else requestAnimationFrame(afterThisFrame);
      });
      observer.observe(element, { attributeFilter: ["aria-busy"] });
    });
}
