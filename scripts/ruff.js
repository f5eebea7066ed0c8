// Runs ruff on the project's Python: `check`, `format` or `format-check`. Its npm package is a
// library without a command, so the settings are here.
import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";

const RULES = ["E", "F", "W", "B", "UP"];
const SETTINGS = { "line-length": 100, "target-version": "py314" };
const isSketch = (path) => /^(lessons|template|tests\/fixtures|bench)\//.test(path);

const forCode = new Workspace(
  {
    ...SETTINGS,
    lint: {
      select: [...RULES, "I"],
      isort: { "known-first-party": ["_sketch", "_engine"] },
    },
  },
  PositionEncoding.UTF16,
);
// A starter declares what the student will use, and a turtle program imports `*`.
const forSketches = new Workspace(
  {
    ...SETTINGS,
    lint: { select: RULES, ignore: ["F401", "F403", "F405", "F841", "B007", "B905"] },
  },
  PositionEncoding.UTF16,
);

const [, , command] = process.argv;
const paths = execSync('git ls-files -z --cached --others --exclude-standard "*.py" "*.pyi"')
  .toString()
  .split("\0")
  // A known mistake may be anything.
  .filter((path) => path && !path.includes("/wrong/"));

const faults = paths.flatMap((path) => {
  const code = readFileSync(path, "utf8");
  if (command === "check") {
    return (isSketch(path) ? forSketches : forCode)
      .check(code)
      .map((found) => `${path}:${found.start_location.row}: ${found.code} ${found.message}`);
  }
  // Sketches are laid out by hand, for a narrow editor, and the library cannot tell a stub by its name.
  if (isSketch(path) || path.endsWith(".pyi")) return [];
  const formatted = forCode.format(code);
  if (formatted === code) return [];
  if (command === "format-check") return `${path}: not formatted. Run npm run format.`;
  writeFileSync(path, formatted);
  return [];
});

for (const fault of faults) console.error(fault);
console.log(`ruff ${command}: ${faults.length} faults in ${paths.length} files`);
process.exitCode = faults.length > 0 ? 1 : 0;
