// Builds the package for `npm pack`, and for an install from git.
import { execSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readlinkSync, unlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

// Standard output is left to npm, which prints the name of the packed file there.
const run = (command, cwd) => execSync(command, { cwd, stdio: ["ignore", 2, 2] });

/**
 * For `npm install --global` from git, npm prepares its clone globally too. That replaces the
 * package's half-made folder, dependencies and all, with a link to a clone that is about to go.
 */
function mendGlobalInstall() {
  const place = join(execSync("npm root --global", { encoding: "utf8" }).trim(), "turtle-maze");
  if (resolve(dirname(place), readlinkSync(place)) !== process.cwd()) return;
  unlinkSync(place);
  mkdirSync(place);
  for (const file of ["package.json", "package-lock.json"]) copyFileSync(file, join(place, file));
  run(`npm ci --omit=dev --ignore-scripts --global=false --prefix .`, place);
}

const { _PACOTE_NO_PREPARE_: isFromGit, npm_config_global: isGlobal } = process.env;
if (!existsSync("node_modules/vite")) {
  if (isFromGit && isGlobal === "true") mendGlobalInstall();
  run("node scripts/install.js");
}
run("npm run build");
