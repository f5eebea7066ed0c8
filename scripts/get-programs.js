// Gets the programs named as arguments, or else all that the tests run, unless they are there
// already: Debian's where we may install them, else the builds that Playwright and Mozilla publish.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import {
  findChromium,
  findFirefox,
  findHeadlessShell,
  findOnPath,
  FIREFOX_DOWNLOADS,
  hasWebKit,
} from "./browser.js";

const isDebian =
  existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
const mayInstall = isDebian && process.getuid?.() === 0;
const DOWNLOAD_CHROMIUM = "npx playwright-core install --no-shell chromium";

const PROGRAMS = {
  // The whole of Chromium stands in for it, more slowly.
  "headless-shell": {
    find: () => findHeadlessShell() ?? (!mayInstall && findChromium()),
    debianPackages: "chromium-headless-shell",
    download: DOWNLOAD_CHROMIUM,
  },
  chromium: {
    find: findChromium,
    debianPackages: "chromium",
    download: DOWNLOAD_CHROMIUM,
  },
  firefox: {
    find: findFirefox,
    debianPackages: "firefox-esr",
    download: `npx @puppeteer/browsers install firefox@stable --path "${FIREFOX_DOWNLOADS}"`,
  },
  webkit: {
    find: hasWebKit,
    debianPackages: "webkit2gtk-driver xvfb",
    without: "Its tests will be skipped. They need Linux, with webkit2gtk-driver and xvfb.",
  },
  git: {
    find: () => findOnPath("git", "git.exe"),
    debianPackages: "git",
    without: "The tests of installing the package will fail without it.",
  },
};

const named = process.argv.slice(2);

for (const name of named.length > 0 ? named : Object.keys(PROGRAMS)) {
  const { find, debianPackages, download, without } = PROGRAMS[name];
  if (find()) continue;
  const command = mayInstall
    ? `apt-get update && apt-get install --yes --no-install-recommends ${debianPackages}`
    : download;
  if (!command) {
    console.warn(`No ${name} found, and this script cannot install it here. ${without}`);
    continue;
  }
  console.log(`No ${name} found. Running: ${command}`);
  execSync(command, {
    stdio: "inherit",
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}
