import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";

/** Each exercise of the course, with the code of its solutions and of its known mistakes. */
export function readExercises() {
  const folders = readdirSync("lessons", { recursive: true })
    .filter((path) => path.endsWith("check.ts"))
    .map((path) => join("lessons", path, ".."))
    .sort();
  return folders.map((folder) => {
    const read = (file) => readFileSync(join(folder, file), "utf8");
    const readAll = (name) => readdirSync(join(folder, name)).map((file) => read(join(name, file)));
    const solution = read("solution.ts");
    return {
      id: parse(folder).base,
      solution,
      right: [solution, ...readAll("right")],
      wrong: readAll("wrong"),
    };
  });
}
