import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Cache } from "@puppeteer/browsers";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";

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

function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

/** The browser named by CHROMIUM, else one on the PATH, else one that Playwright has downloaded. */
export function findChromium() {
  const places = [...onPath(CHROMIUM_NAMES), chromium.executablePath()];
  return process.env.CHROMIUM ?? places.find(existsSync);
}

/** The browser named by FIREFOX, else an installed one, else one that get-browser.js downloaded. */
export function findFirefox() {
  const downloaded = new Cache(FIREFOX_DOWNLOADS)
    .getInstalledBrowsers()
    .map(({ executablePath }) => executablePath);
  const places = [...onPath(FIREFOX_NAMES), ...FIREFOX_PLACES, ...downloaded];
  return process.env.FIREFOX ?? places.find(existsSync);
}

export function launchChromium(...flags) {
  // Playwright already turns off the browser's background networking.
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic", ...flags],
  });
}

/** Starts Firefox in a fresh profile. Playwright can drive only a Firefox of its own making. */
export function launchFirefox(preferences = {}) {
  const executablePath = findFirefox();
  if (!executablePath)
    throw new Error("No Firefox found. Run `node scripts/get-browser.js`, or name one in FIREFOX.");
  return puppeteer.launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox: { ...FIREFOX_PREFERENCES, ...preferences },
    defaultViewport: { width: 1366, height: 768 },
    timeout: 120_000,
  });
}
