import { SourceMap, type SourceMapPayload } from "node:module";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import type { Rolldown } from "vite";
import { answersOf } from "../exercise-files.ts";
import { CourseError } from "../faults.ts";
import { findExercises, isFile, readCourseFile } from "../files.ts";
import { guardLoops, importsOf, parseModule, type Import } from "./syntax.ts";

export const VOCABULARY = "turtle-maze/check";

/** A check.ts, or a file that it imports. */
export interface CheckModule {
  imports: Import[];
  /** An ES module, for the page. */
  forPage: string;
  /** The body of an async function for vite's module runner, with guarded loops. */
  forNode: string;
  /** From `forNode` to the file. */
  map: SourceMap;
  /** The path of each file that it imports, by specifier. */
  neighbours: Map<string, string>;
}

/** An exercise's check.ts and all that it imports from the course, by path. */
export async function readModules(exerciseFolder: string): Promise<Map<string, CheckModule>> {
  const course = join(exerciseFolder, "../..");
  const modules = new Map<string, CheckModule>();
  const paths = new Set([join(exerciseFolder, "check.ts")]);
  for (const path of paths) {
    const text = readCourseFile(path);
    const module = await transpile(path, path.endsWith(".json") ? `export default ${text}` : text);
    const neighbours = new Map(
      module.imports
        .filter(({ specifier }) => specifier !== VOCABULARY)
        .map((each) => [each.specifier, findNeighbour(path, each, course)]),
    );
    modules.set(path, { ...module, neighbours });
    for (const neighbour of neighbours.values()) paths.add(neighbour);
  }
  return modules;
}

async function transpile(path: string, source: string): Promise<Omit<CheckModule, "neighbours">> {
  // Loaded here, so that commands that read no check start quickly.
  const { moduleRunnerTransform, transformWithOxc } = await import("vite");
  const program = parseModule(path, source);
  const imports = importsOf(path, program);
  // No tsconfig.json in a folder above the course has any say.
  const withoutTypes = (code: string): ReturnType<typeof transformWithOxc> =>
    transformWithOxc(code, "check.ts", { tsconfig: false }).catch((error) => {
      const [{ message, loc }] = error.errors;
      throw new CourseError(path, `has a syntax error: ${message}`, loc?.line);
    });
  const forPage = (await withoutTypes(source)).code;
  const guarded = await withoutTypes(guardLoops(source, program));
  const { code, map } = (await moduleRunnerTransform(
    guarded.code,
    guarded.map as Rolldown.SourceMap,
    "check.ts",
    source,
  ))!;
  return { imports, forPage, forNode: code, map: new SourceMap(map as SourceMapPayload) };
}

function findNeighbour(importer: string, { specifier, line }: Import, course: string): string {
  const refuse = (cause: string): CourseError =>
    new CourseError(importer, `imports "${specifier}", ${cause}`, line);
  const given = join(dirname(importer), specifier);
  const within = relative(course, given);
  if (!/^\.\.?\//.test(specifier) || within.split(sep)[0] === ".." || isAbsolute(within))
    throw refuse(`but a check can import only "${VOCABULARY}" and files of its own course.`);

  const path = [given, `${given.replace(/\.js$/, "")}.ts`].find(isFile);
  if (!path) throw refuse("which does not exist.");
  if (!/\.(ts|js|json)$/.test(path)) throw refuse("which is not a .ts, .js or .json file.");
  if (findExercises(course).some(([, folder]) => answersOf(folder).includes(path)))
    throw refuse("which is a sketch. To run the solution, call `reference()`.");
  return path;
}
