import { SourceMap } from "node:module";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Plugin, RolldownError } from "rolldown";
import { answersOf } from "../exercise-files.ts";
import { CourseError, lineAt } from "../faults.ts";
import { findExercises, isFile, readCourseFile } from "../files.ts";
import * as vocabulary from "../../checks/vocabulary.ts";

export const VOCABULARY = "turtle-maze/check";

/** With these, the bundle has no imports or exports, and so can be the body of a function. */
const FOR_WORKER: Record<string, string> = {
  entry: 'import * as exported from "0"; __check.exported = exported;',
  [VOCABULARY]: `export const { ${Object.keys(vocabulary)} } = __check.vocabulary;`,
};

export interface CheckBundle {
  code: string;
  /** The file and line that a place in `code` came from. */
  originOf(line: number, column: number): [path: string, line: number] | undefined;
}

/** Bundles a check.ts with the course's files that it imports. For the page, it is an ES module. */
export async function bundleCheck(entry: string, target: "page" | "worker"): Promise<CheckBundle> {
  // A file's id is its index here, so that no path is published and no package.json has any say.
  const paths = [entry];
  const plugin: Plugin = {
    name: "turtle-maze-check",
    resolveId(specifier, importer = "entry", { kind }) {
      if (importer === "entry") return specifier;
      if (specifier === VOCABULARY && kind === "import-statement")
        return { id: VOCABULARY, external: target === "page" };
      const path = resolveImport(specifier, kind, paths[+importer], join(entry, "../../.."));
      if (!paths.includes(path)) paths.push(path);
      return String(paths.indexOf(path));
    },
    load(id) {
      if (id in FOR_WORKER) return FOR_WORKER[id];
      const start = paths[+id].endsWith(".json") ? "export default " : "";
      return { code: start + readCourseFile(paths[+id]), moduleType: "ts" };
    },
  };

  // Loaded here, so that commands that read no check start quickly.
  const { build } = await import("rolldown");
  const { output } = await build({
    input: target === "page" ? "0" : "entry",
    plugins: [plugin],
    tsconfig: false,
    treeshake: false,
    logLevel: "silent",
    write: false,
    output: { sourcemap: "hidden" },
  }).catch((report) => {
    throw explain(report.errors?.[0] ?? report, paths);
  });

  return {
    code: output[0].code,
    originOf(line, column) {
      const map = new SourceMap(JSON.parse(String(output[0].map)));
      const place = map.findEntry(line - 1, column - 1);
      if (!("originalSource" in place)) return undefined;
      const path = paths[+basename(place.originalSource)];
      return path ? [path, place.originalLine + 1] : undefined;
    },
  };
}

function resolveImport(specifier: string, kind: string, importer: string, course: string): string {
  function fault(cause: string): CourseError {
    const text = readCourseFile(importer).replaceAll("'", '"');
    return new CourseError(importer, cause, lineAt(text, text.indexOf(`"${specifier}"`)));
  }
  const refuse = (cause: string): CourseError => fault(`imports "${specifier}", ${cause}`);
  if (kind !== "import-statement") throw fault('can import only with `import { … } from "…"`.');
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

/** The bundler's own errors come with a code and a picture of the source. */
function explain(error: RolldownError & Error, paths: string[]): Error {
  const { code, id = "0", exporter = "", loc, message } = error;
  if (code === "PLUGIN_ERROR") return error;
  const summary = stripVTControlCharacters(message)
    .split("\n")[0]
    .replace(/^\[\w+\] /, "");
  const from = exporter === VOCABULARY ? exporter : basename(paths[+exporter]);
  const cause =
    code === "MISSING_EXPORT"
      ? `imports \`${summary.split('"')[1]}\`, which "${from}" does not have.`
      : `has a syntax error: ${summary.replace(/\.?$/, ".")}`;
  return new CourseError(paths[+id], cause, loc?.line);
}
