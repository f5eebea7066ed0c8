// Installs the dependencies, unless those of this very lock file are already there.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const STAMP = "node_modules/.turtle-maze-lock";
const lock = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");

if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== lock) {
  // No scripts, or `prepare` would come back here. Nor is it ever global, as `prepare` may be.
  execSync("npm ci --include=dev --ignore-scripts --global=false", { stdio: "inherit" });
  writeFileSync(STAMP, lock);
}
