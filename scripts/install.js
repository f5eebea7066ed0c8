// Installs the dependencies, unless those of this very lock file are already there.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const STAMP = "node_modules/.turtle-maze-lock";
const lock = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");

if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== lock) {
  // Without scripts, since the only one is our own build, which follows anyway.
  execSync("npm ci --include=dev --ignore-scripts", { stdio: "inherit" });
  writeFileSync(STAMP, lock);
}
