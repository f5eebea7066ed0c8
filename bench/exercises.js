import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { runnerImport } from "vite";

// Node 20 cannot import TypeScript by itself.
const { readMistakes } = (await runnerImport("./src/course/mistakes.ts")).module;

/** Each exercise of the course, with the code of its solutions and of its known mistakes. */
export function readExercises() {
  const folders = readdirSync("lessons", { recursive: true })
    .filter((path) => path.endsWith("check.ts"))
    .map((path) => join("lessons", path, ".."))
    .sort();
  return folders.map((folder) => {
    const read = (file) => readFileSync(join(folder, file), "utf8");
    const others = readdirSync(join(folder, "right"))
      .filter((file) => file.endsWith(".ts"))
      .map((file) => read(join("right", file)));
    const solution = read("solution.ts");
    return {
      id: parse(folder).base,
      solution,
      right: [solution, ...others],
      wrong: readMistakes(folder)
        .filter(({ language }) => language === "typescript")
        .map(({ code }) => code),
    };
  });
}
