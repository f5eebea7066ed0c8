import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchFirefox } from "../../scripts/browser.js";
import { countPixels, serve } from "./notebook.ts";

/** As `useNotebook`, for Firefox. A test fails if a page throws. */
export function useFirefox(preferences?) {
  let server, browser;
  const contexts = [];
  const faults = [];
  beforeAll(async () => {
    server = await serve();
    browser = await launchFirefox({ "intl.accept_languages": "en-GB", ...preferences });
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    server.stop();
    await browser?.close();
  });

  return async function open(route, address = server.address) {
    const context = await browser.createBrowserContext();
    contexts.push(context);
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => faults.push(String(error.stack)));
    await page.goto(address + route);
    return new FirefoxNotebook(page, faults);
  };
}

export const named = (name) => `[aria-label="${name}"]`;

/** What `Notebook` does, in Puppeteer's terms. */
class FirefoxNotebook {
  constructor(page, faults) {
    this.page = page;
    /** What pages have thrown. A test takes out those that it expects. */
    this.faults = faults;
  }

  /** Clicks the button or link that has this name, or whose text starts with it. */
  click(name) {
    const isNamed = `@aria-label="${name}" or starts-with(normalize-space(), "${name}")`;
    return this.page.locator(`xpath///*[self::button or self::a][${isNamed}]`).click();
  }

  /** They come late and move the text, and Puppeteer does not notice a click that misses. */
  async fontsLoaded() {
    await this.page.waitForFunction(() => document.fonts.size > 0);
    await this.page.evaluate(async () => {
      await Promise.all([...document.fonts].map((font) => font.load()));
    });
  }

  textsOf(selector) {
    return this.page.$$eval(selector, (found) =>
      found.map(({ innerText }) => innerText.replace(/\s+/g, " ").trim()),
    );
  }

  async status(name) {
    return (await this.textsOf(`[role=status]${named(name)}`)).join();
  }

  async printed() {
    return (await this.textsOf("[role=log]")).join();
  }

  async selectAllIn(selector) {
    const { keyboard } = this.page;
    const modifier = process.platform === "darwin" ? "Meta" : "Control";
    await (await this.page.waitForSelector(selector)).focus();
    await keyboard.down(modifier);
    await keyboard.press("a");
    await keyboard.up(modifier);
  }

  /** Pastes over the code, and waits until its run is on the stage. */
  async enter(code) {
    await this.selectAllIn(named("Sketch code"));
    await this.page.evaluate((text) => {
      // Firefox makes the event's own clipboard, and ignores one that it is given.
      const paste = new ClipboardEvent("paste", { bubbles: true, cancelable: true });
      paste.clipboardData.setData("text/plain", text);
      document.activeElement.dispatchEvent(paste);
    }, code);
    await this.settled();
  }

  async set(control, value) {
    await this.selectAllIn(`input${named(control)}`);
    await this.page.keyboard.type(`${value}\n`);
    await this.settled();
  }

  async settled() {
    await this.page.waitForSelector('.run-status [aria-busy="false"]');
    await this.page.waitForSelector('.stage-frame .stage[aria-busy="false"]');
  }

  /** How many of a stage's pixels are close to a colour. */
  async pixelsOf(rgb, stage = ".stage-frame .stage") {
    const canvas = await this.page.waitForSelector(`${stage}[aria-busy="false"] canvas`);
    return canvas.evaluate(countPixels, rgb);
  }
}
