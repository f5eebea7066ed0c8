// Gets a Chromium for the tests if there is none: Debian's where we may install it, else Playwright's.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { findChromium } from "./browser.js";

if (!findChromium()) {
  const isDebian =
    existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  const command =
    isDebian && process.getuid?.() === 0
      ? "apt-get update && apt-get install --yes --no-install-recommends chromium"
      : "npx playwright-core install --no-shell chromium";
  console.log(`No Chromium found. Running: ${command}`);
  execSync(command, {
    stdio: "inherit",
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}
