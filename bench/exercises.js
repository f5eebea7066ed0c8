import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runnerImport } from "vite";

// Node 20 cannot import TypeScript by itself.
const { readMistakes } = (await runnerImport("./src/course/mistakes.ts")).module;
const { findExercises } = (await runnerImport("./src/course/files.ts")).module;
const { findLanguage } = (await runnerImport("./src/languages/list.ts")).module;

/** Each exercise of the course, with the code of its solutions and of its known mistakes in one language. */
export function readExercises(extension) {
  return [...findExercises("lessons")].map(([id, folder]) => {
    const read = (file) => readFileSync(join(folder, file), "utf8");
    const others = readdirSync(join(folder, "right"))
      .filter((file) => file.endsWith(`.${extension}`))
      .map((file) => read(join("right", file)));
    const solution = read(`solution.${extension}`);
    return {
      id,
      solution,
      right: [solution, ...others],
      wrong: readMistakes(folder)
        .filter(({ language }) => language === findLanguage(extension))
        .map(({ code }) => code),
    };
  });
}
