// Gets the programs named as arguments, or else all that the tests run, unless they are there
// already: Debian's where we may install them, else the builds that Playwright and Mozilla publish.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { findChromium, findFirefox, findOnPath, FIREFOX_DOWNLOADS, hasWebKit } from "./browser.js";

const PROGRAMS = {
  chromium: {
    find: findChromium,
    debianPackages: "chromium",
    download: "npx playwright-core install --no-shell chromium",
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

const isDebian =
  existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
const named = process.argv.slice(2);

for (const name of named.length > 0 ? named : Object.keys(PROGRAMS)) {
  const { find, debianPackages, download, without } = PROGRAMS[name];
  if (find()) continue;
  const command =
    isDebian && process.getuid?.() === 0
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
