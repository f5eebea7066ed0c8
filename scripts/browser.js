import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Cache } from "@puppeteer/browsers";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

export const FIREFOX_DOWNLOADS = fileURLToPath(
  new URL("../node_modules/.cache/firefox", import.meta.url),
);

const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const FIREFOX_NAMES = ["firefox-esr", "firefox"];
const FIREFOX_PLACES = [
  "/Applications/Firefox.app/Contents/MacOS/firefox",
  "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
];

const FIREFOX_PREFERENCES = {
  // With no names and no proxy, the services that Puppeteer leaves on can reach nothing.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  // Puppeteer turns this off, which would let a page on a disk do more than a student's can.
  "security.fileuri.strict_origin_policy": true,
};

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The browser named by CHROMIUM, else one on the PATH, else one that Playwright has downloaded. */
export function findChromium() {
  const places = [chromium.executablePath()];
  return process.env.CHROMIUM ?? findOnPath(...CHROMIUM_NAMES) ?? places.find(existsSync);
}

export function findHeadlessShell() {
  return process.env.CHROMIUM ?? findOnPath("chromium-headless-shell");
}

/** The browser named by FIREFOX, else an installed one, else one that get-programs.js downloaded. */
export function findFirefox() {
  const downloaded = new Cache(FIREFOX_DOWNLOADS)
    .getInstalledBrowsers()
    .map(({ executablePath }) => executablePath);
  const places = [...FIREFOX_PLACES, ...downloaded];
  return process.env.FIREFOX ?? findOnPath(...FIREFOX_NAMES) ?? places.find(existsSync);
}

export function hasWebKit() {
  return Boolean(findOnPath("WebKitWebDriver") && findOnPath("Xvfb"));
}

export function launchChromium(...flags) {
  return launchChromiumAt(findChromium(), flags);
}

/** Chromium without its windows, in which a fresh profile costs half as much, or else Chromium. */
export function launchHeadlessShell() {
  // As in a desktop browser, the sandbox's frame gets a process of its own.
  return launchChromiumAt(findHeadlessShell() ?? findChromium(), ["--site-per-process"]);
}

function launchChromiumAt(executablePath, flags) {
  // Playwright already turns off the browser's background networking.
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...flags] });
}

/** Starts Firefox in a fresh profile. Playwright can drive only a Firefox of its own making. */
export function launchFirefox(preferences = {}) {
  const executablePath = findFirefox();
  if (!executablePath)
    throw new Error(
      "No Firefox found. Run `node scripts/get-programs.js`, or name one in FIREFOX.",
    );
  return puppeteer.launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox: { ...FIREFOX_PREFERENCES, ...preferences },
    defaultViewport: { width: 1366, height: 768 },
    timeout: 120_000,
  });
}

/** Starts WebKitGTK's driver. The browser has no headless mode, so it gets a display of its own. */
export async function launchWebKit() {
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(display.stdout, "data");
  const port = await findFreePort("127.0.0.1");
  const service = new DriverService(findOnPath("WebKitWebDriver"), {
    port,
    loopback: true,
    args: [`--port=${port}`],
    env: { ...process.env, DISPLAY: `:${parseInt(number)}`, GDK_BACKEND: "x11", LC_ALL: "C.UTF-8" },
  });
  const address = await service.start();
  return {
    /** One at a time, each in a fresh profile. */
    newSession: () =>
      new Builder().usingServer(address).withCapabilities({ browserName: "MiniBrowser" }).build(),
    async close() {
      await service.kill();
      display.kill();
    },
  };
}
