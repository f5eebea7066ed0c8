import { afterAll, afterEach, beforeAll, expect, inject, test } from "vitest";
import { launchHeadlessShell } from "../../scripts/browser.js";
import { readSketch } from "../../src/course/files.ts";
import { centreOf, fitBoard } from "../../src/maze/board.ts";
import { reachOf } from "../../src/picture/bounds.ts";
import { emptyTrace } from "../../src/trace/trace.ts";

/** A file of the course, as a student who reads English would see it. */
export const lessonFile = (path) => readSketch(`lessons/${path}`, "en");

/** A test of a main path through the notebook. Of the browser tests, `npm test` runs only these. */
export const journey = (name, body) => test(name, { tags: "journey" }, body);

/** Ends only a wait that would never end, even on a slow and busy computer. */
export const PATIENCE = 120_000;

/** Waits for what a function reads to satisfy the matcher that follows. */
export const eventually = (read) => expect.poll(read, { timeout: PATIENCE, interval: 40 });

/**
 * Gives a test file its own browser, and returns a function that opens a route in a
 * fresh profile. `withClock` lets the test stop or advance the page's time.
 * A test fails if a page throws, or asks for anything from another address.
 */
export function useNotebook(launch = launchHeadlessShell) {
  let browser;
  let faults = [];
  beforeAll(async () => void (browser = await launch()));
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const found = faults;
    faults = [];
    expect(found).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async function open(
    route,
    { before, withClock, address = inject("address"), ...options } = {},
  ) {
    const context = await browser.newContext({
      viewport: { width: 1366, height: 768 },
      locale: "en-GB",
      // Each profile would copy the whole site. The tests of working offline allow it.
      serviceWorkers: "block",
      ...options,
    });
    context.setDefaultTimeout(PATIENCE);
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("request", (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(address))
        faults.push(request.url());
    });
    if (withClock) await context.clock.install();
    if (before) await context.addInitScript(before);
    return openTab(context, address + route);
  };
}

export async function openTab(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  return new Notebook(page);
}

/** Runs in the page. */
export function countPixels(canvas, wanted) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  let count = 0;
  for (let i = 0; i < data.length; i += 4) {
    if (wanted.every((value, channel) => Math.abs(data[i + channel] - value) < 16)) count++;
  }
  return count;
}

/** Runs in the page. A silent worker's seconds go uncounted, so that a test need not beat them. */
export function neverGiveUp() {
  const { setInterval } = window;
  window.setInterval = (tick, delay) => (delay === 1000 ? 0 : setInterval(tick, delay));
}

/** Runs in the page. Closing Compare takes its step out of the history, which happens later. */
export const hasLeftCompare = () => history.state === null;

/** Runs in the page. */
function isViewDrawn() {
  const parts = ".tree-frame, .stage-frame .stage";
  const found = [...document.querySelectorAll(parts)];
  const wanted = document.querySelector(".tree-view") ? 2 : 1;
  return found.length === wanted && found.every(({ ariaBusy }) => ariaBusy === "false");
}

/** The notebook as a student uses it: by the names that are on the page. */
export class Notebook {
  constructor(page) {
    this.page = page;
    this.editor = page.getByRole("textbox", { name: /^(Sketch code|程序代码)$/ });
    this.timeline = page.getByRole("slider", { name: "Timeline" });
    this.stage = page.locator(".stage-frame .stage");
  }

  /** Follows an address, and waits until the page that was there has made way. */
  visit(route) {
    return this.page.evaluate(async (hash) => {
      if (location.hash === hash) return;
      location.hash = hash;
      await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    }, route);
  }

  /** Escape hides a dialog at once, but the page hears of it only with the next frame. */
  async escapeDialog() {
    await this.page.keyboard.press("Escape");
    await this.page.locator("dialog").waitFor({ state: "detached" });
  }

  async closeCompare() {
    await this.button("Close").click();
    await this.page.waitForFunction(hasLeftCompare);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  status(name) {
    return this.page.getByRole("status", { name }).innerText();
  }

  printed() {
    return this.page.getByRole("log").textContent();
  }

  /** The whole code, even the lines that are scrolled out of the page. */
  async code() {
    await this.editor.press("ControlOrMeta+a");
    return this.editor.evaluate((element) => {
      const clipboardData = new DataTransfer();
      element.dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true }));
      return clipboardData.getData("text/plain");
    });
  }

  /** Replaces the code, without waiting for it to run. */
  async type(code) {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(code);
  }

  /** Replaces the code, and waits until its run is on the stage. */
  async enter(code) {
    await this.type(code);
    await this.settled();
  }

  async settled() {
    await this.page.locator('.run-status [aria-busy="false"]').waitFor();
    await this.page.waitForFunction(isViewDrawn);
  }

  async showTree() {
    await this.page.getByRole("tab", { name: /^(Call tree|调用树)$/ }).click();
    await this.settled();
  }

  /** Opens the timeline's second row, unless it is open, without scrolling to it. */
  async showMore() {
    const more = this.page.getByRole("button", { name: /^(More controls|更多控件)$/ });
    if ((await more.getAttribute("aria-expanded")) === "false") await more.dispatchEvent("click");
  }

  async setSpeed(speed) {
    await this.showMore();
    await this.page.getByLabel("Speed").selectOption(speed);
  }

  async set(control, value) {
    const field = this.page.getByLabel(control, { exact: true });
    await field.fill(String(value));
    await field.press("Enter");
    await this.settled();
  }

  async step() {
    return Number(await this.timeline.inputValue());
  }

  async seek(step) {
    await this.timeline.fill(String(step));
    await this.settled();
  }

  async picture() {
    await this.settled();
    return this.stage.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  }

  /** How many of a stage's pixels are close to a colour. */
  async pixelsOf(rgb, stage = this.stage) {
    await stage.and(this.page.locator('[aria-busy="false"]')).waitFor();
    return stage.locator("canvas").evaluate(countPixels, rgb);
  }

  /** Where a point of the world is on the page, given half the width and height in view. */
  async locate([x, y], [reachX, reachY] = [300, 300]) {
    const box = await this.stage.boundingBox();
    const scale = Math.min(box.width / 2 / reachX, box.height / 2 / reachY);
    return [box.x + box.width / 2 + x * scale, box.y + box.height / 2 - y * scale];
  }

  /** Where a cell is on the page, for a sketch that draws only on its board. */
  locateCell(cell, rows, cols) {
    const board = fitBoard(rows, cols);
    return this.locate(centreOf(board, cell), Object.values(reachOf({ ...emptyTrace(), board })));
  }
}
