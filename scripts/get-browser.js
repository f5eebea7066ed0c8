// Gets the browsers named as arguments, or else both, unless they are there already: Debian's where
// we may install them, else the builds that Playwright and Mozilla publish.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { findChromium, findFirefox, FIREFOX_DOWNLOADS } from "./browser.js";

const BROWSERS = {
  chromium: {
    find: findChromium,
    debianPackage: "chromium",
    download: "npx playwright-core install --no-shell chromium",
  },
  firefox: {
    find: findFirefox,
    debianPackage: "firefox-esr",
    download: `npx @puppeteer/browsers install firefox@stable --path "${FIREFOX_DOWNLOADS}"`,
  },
};

const isDebian =
  existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
const named = process.argv.slice(2);

for (const name of named.length > 0 ? named : Object.keys(BROWSERS)) {
  const { find, debianPackage, download } = BROWSERS[name];
  if (find()) continue;
  const command =
    isDebian && process.getuid?.() === 0
      ? `apt-get update && apt-get install --yes --no-install-recommends ${debianPackage}`
      : download;
  console.log(`No ${name} found. Running: ${command}`);
  execSync(command, {
    stdio: "inherit",
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}
