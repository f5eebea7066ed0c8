import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";

export const readCarve = (extension) =>
  readFileSync(`lessons/01-carve-a-maze/carve/solution.${extension}`, "utf8");
export const SOLUTION = readCarve("ts");

/** After its first drawing the page loads its editor, dialogs and fonts, and its offline copy. */
const WARM_UP_MILLISECONDS = 3000;

/** The first edit starts the editor's language service, which takes a core. */
const SERVICE_MILLISECONDS = 4000;

/** Serves the production build through the real command. */
export async function serve() {
  const server = spawn(process.execPath, ["dist/cli/main.js", "serve", "--port", "0"]);
  const [line] = await Promise.race([once(server.stdout, "data"), once(server.stderr, "data")]);
  const [address] = /http:\S+/.exec(line) ?? [];
  if (!address) throw new Error(`The server did not start: ${line}`);
  return { address, stop: () => server.kill() };
}

/** Opens an empty page in a fresh profile. The options are those of Playwright's `newContext`. */
export async function openBlank(browser, options) {
  const viewport = { width: 1366, height: 768 };
  const context = await browser.newContext({ viewport, locale: "en-GB", ...options });
  await context.addInitScript(addStopwatch);
  return context.newPage();
}

export const LANGUAGES = { TypeScript: "ts", Python: "py" };

export const selectLanguage = (page) => page.getByRole("combobox", { name: "Sketch language" });

export async function openNotebook(browser, url, { language = "TypeScript", ...options } = {}) {
  const page = await openBlank(browser, options);
  await page.goto(url);
  await settled(page);
  if (language !== "TypeScript") await selectLanguage(page).selectOption({ label: language });
  await settled(page);
  await page.waitForTimeout(WARM_UP_MILLISECONDS);
  return page;
}

/** Waits until the run, the picture and the variables are all up to date. */
export async function settled(page) {
  for (const part of [".run-status p", ".stage-frame .stage", ".variables"])
    await page.locator(`${part}[aria-busy="false"]`).waitFor({ state: "attached" });
}

/** Replaces the code, without waiting for it to run. */
export async function type(page, code) {
  await page.getByRole("textbox", { name: "Sketch code" }).press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

/** Makes a page's first edit, and waits for the language service that it starts. */
export async function typeFirst(page, code) {
  await type(page, code);
  await page.waitForTimeout(SERVICE_MILLISECONDS);
}

/** Runs in the page, so that no time is counted for talking to the browser. */
function addStopwatch() {
  const afterThisTask = (action) =>
    window.scheduler.postTask(action, { priority: "user-blocking" });

  let isInFrame = false;
  const { requestAnimationFrame: requestFrame } = window;
  window.requestAnimationFrame = (callback) =>
    requestFrame((time) => {
      if (!isInFrame) afterThisTask(() => (isInFrame = false));
      isInFrame = true;
      callback(time);
    });

  /** When the page as it is now had been rendered: by the frame under way, or else by the next. */
  window.timeWhenRendered = async () => {
    if (!isInFrame) await new Promise(requestAnimationFrame);
    return afterThisTask(() => performance.now());
  };

  /** When the frame had been rendered in which an element next stopped being busy. */
  window.timeWhenDone = (selector) =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`${selector} did not finish within 30 seconds`)), 30_000);
      const element = document.querySelector(selector);
      const observer = new MutationObserver(() => {
        if (element.ariaBusy !== "false") return;
        observer.disconnect();
        resolve(window.timeWhenRendered());
      });
      observer.observe(element, { attributeFilter: ["aria-busy"] });
    });

  /** When the frame had been rendered that showed the whole picture of the next run to finish. */
  window.timeWhenDrawn = () =>
    new Promise((resolve) => {
      const status = document.querySelector(".run-status p");
      const observer = new MutationObserver(() => {
        if (status.ariaBusy !== "false") return;
        observer.disconnect();
        resolve(window.timeWhenDone(".stage-frame .stage"));
      });
      observer.observe(status, { attributeFilter: ["aria-busy"] });
    });

  /** A list that gains the duration of each main-thread task of 50 ms or more. */
  window.watchLongTasks = () => {
    const durations = [];
    new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
    return durations;
  };
}
