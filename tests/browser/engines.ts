// Playwright drives only its own builds of Firefox and WebKit, so these are driven through Puppeteer
// and WebDriver. Each gives a `tab` with the few actions that `PlainNotebook` needs.
import { By, Key } from "selenium-webdriver";
import { afterAll, beforeAll, expect, inject, onTestFinished } from "vitest";
import { launchFirefox, launchWebKit } from "../../scripts/browser.js";
import { countPixels, eventually, PATIENCE, useNotebook } from "./notebook.ts";

export const named = (name) => `[aria-label="${name}"]`;

/** As `useNotebook`. A test fails if a page throws, unless it takes that out of `tab.faults`. */
export function useFirefox() {
  const launch = () => launchFirefox({ "intl.accept_languages": "en-GB" });
  return useEngine(launch, async (browser, url) => {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    const faults = [];
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => faults.push(String(error.stack)));
    await page.goto(url);
    const { keyboard } = page;
    return {
      page,
      faults,
      evaluate: (script, ...args) => page.evaluate(script, ...args),
      reload: () => page.reload(),
      click: (xpath) => page.locator(`xpath/${xpath}`).click(),
      type: (text) => keyboard.type(text),
      press: (key) => keyboard.press(key),
      async selectAll() {
        const modifier = process.platform === "darwin" ? "Meta" : "Control";
        await keyboard.down(modifier);
        await keyboard.press("a");
        await keyboard.up(modifier);
      },
    };
  });
}

/** As `useNotebook`, but WebDriver does not tell what a page throws. */
export function useWebKit() {
  return useEngine(launchWebKit, async (browser, url) => {
    const driver = await browser.newSession();
    onTestFinished(() => driver.quit());
    await driver.manage().window().setRect({ width: 1366, height: 820 });
    await driver.get(url);
    const type = (keys) => driver.actions().sendKeys(keys).perform();
    return {
      evaluate: (script, ...args) => driver.executeScript(script, ...args),
      reload: () => driver.navigate().refresh(),
      click: (xpath) => eventually(() => driver.findElement(By.xpath(xpath)).click()).toBeNull(),
      type: (text) => type(text.replaceAll("\n", Key.ENTER)),
      press: (key) => type({ Home: Key.HOME, ArrowLeft: Key.ARROW_LEFT }[key]),
      selectAll: () =>
        driver.actions().keyDown(Key.CONTROL).sendKeys("a").keyUp(Key.CONTROL).perform(),
    };
  });
}

/** For a journey that is the same in all three. */
export function useChromium() {
  const open = useNotebook();
  return async (route) => {
    const { page } = await open(route);
    return new PlainNotebook({
      evaluate: (script, ...args) => page.evaluate(`(${script})(...${JSON.stringify(args)})`),
      reload: () => page.reload(),
      click: (xpath) => page.locator(`xpath=${xpath}`).first().click(),
      press: (key) => page.keyboard.press(key),
      selectAll: () => page.keyboard.press("ControlOrMeta+a"),
    });
  };
}

function useEngine(launch, openTab) {
  let browser;
  beforeAll(async () => void (browser = await launch()));
  afterAll(() => browser?.close());
  return async (route, address = inject("address")) =>
    new PlainNotebook(await openTab(browser, address + route));
}

/** What `Notebook` does, by selectors. */
class PlainNotebook {
  constructor(tab) {
    this.tab = tab;
  }

  until(holds, ...args) {
    const read = () => this.tab.evaluate(holds, ...args);
    return expect.poll(read, { timeout: PATIENCE, interval: 40, message: `${args}` }).toBe(true);
  }

  waitFor(selector) {
    return this.until((wanted) => document.querySelector(wanted) !== null, selector);
  }

  /** Clicks the button or link that has this name, or whose text starts with it. */
  click(name) {
    const isNamed = `@aria-label="${name}" or starts-with(normalize-space(), "${name}")`;
    return this.tab.click(`//*[self::button or self::a][${isNamed}]`);
  }

  /**
   * Ours come late and move the text, and neither driver notices a click that misses. The stand-in
   * is left out: it is there from the start, and cannot load on a computer without Arial.
   */
  fontsLoaded() {
    return this.until(async () => {
      const ours = [...document.fonts].filter(({ family }) => family.includes("Variable"));
      await Promise.all(ours.map((font) => font.load()));
      return ours.length > 0;
    });
  }

  textsOf(selector) {
    return this.tab.evaluate(
      (wanted) =>
        [...document.querySelectorAll(wanted)].map(({ innerText }) =>
          innerText.replace(/\s+/g, " ").trim(),
        ),
      selector,
    );
  }

  async status(name) {
    return (await this.textsOf(`[role=status]${named(name)}`)).join();
  }

  async printed() {
    return (await this.textsOf("[role=log]")).join();
  }

  async focus(selector) {
    await this.waitFor(selector);
    await this.tab.evaluate((wanted) => document.querySelector(wanted).focus(), selector);
  }

  async selectAllIn(selector) {
    await this.focus(selector);
    await this.tab.selectAll();
  }

  /** Pastes over the code, and waits until its run is on the stage. */
  async enter(code) {
    await this.selectAllIn(named("Sketch code"));
    await this.tab.evaluate((text) => {
      // Firefox makes the event's own clipboard, and ignores one that it is given.
      const options = { bubbles: true, cancelable: true, clipboardData: new DataTransfer() };
      const paste = new ClipboardEvent("paste", options);
      paste.clipboardData.setData("text/plain", text);
      document.activeElement.dispatchEvent(paste);
    }, code);
    await this.settled();
  }

  async choosePython() {
    await this.settled();
    await this.tab.evaluate((wanted) => {
      const select = document.querySelector(wanted);
      select.value = "python";
      select.dispatchEvent(new Event("change", { bubbles: true }));
    }, named("Sketch language"));
    await this.until(() => document.querySelector(".cm-content")?.dataset.language === "python");
    await this.settled();
  }

  async set(control, value) {
    await this.selectAllIn(`input${named(control)}`);
    await this.tab.type(`${value}\n`);
    await this.settled();
  }

  async settled() {
    await this.waitFor('.run-status [aria-busy="false"]');
    await this.waitFor('.stage-frame .stage[aria-busy="false"]');
  }

  /** How many of a stage's pixels are close to a colour. */
  async pixelsOf(rgb, stage = ".stage-frame .stage") {
    const canvas = `${stage}[aria-busy="false"] canvas`;
    await this.waitFor(canvas);
    const call = `(${countPixels})(document.querySelector(canvas), rgb)`;
    return this.tab.evaluate(new Function("canvas", "rgb", `return ${call}`), canvas, rgb);
  }
}
