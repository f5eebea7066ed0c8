import { compileFunction } from "node:vm";
import {
  ssrExportAllKey,
  ssrExportNameKey,
  ssrImportKey,
  ssrModuleExportsKey,
} from "vite/module-runner";
import * as vocabulary from "../../checks/vocabulary.ts";
import { CourseError } from "../faults.ts";
import type { CheckModule } from "./modules.ts";
import { GUARD, type LoopGuard } from "./watchdog.ts";

type Exports = Record<string, unknown>;

/** Runs a check's modules, and gives the exports of the one at `entry`. */
export function evaluate(
  entry: string,
  modules: Map<string, CheckModule>,
  guardFor: (path: string) => LoopGuard,
): Promise<Exports> {
  const loaded = new Map<string, Exports>();
  async function load(path: string): Promise<Exports> {
    const known = loaded.get(path);
    if (known) return known;
    const exports: Exports = {};
    loaded.set(path, exports);
    const { forNode, imports, neighbours } = modules.get(path)!;

    async function take(
      specifier: string,
      { importedNames = [] as string[] } = {},
    ): Promise<Exports> {
      const neighbour = neighbours.get(specifier);
      const found = neighbour ? await load(neighbour) : vocabulary;
      const absent = importedNames.find((name) => !(name in found));
      if (absent === undefined) return found;
      const line = imports.find((each) => each.specifier === specifier)?.line;
      throw new CourseError(
        path,
        `imports \`${absent}\`, which "${specifier}" does not have.`,
        line,
      );
    }
    const names = {
      [GUARD]: guardFor(path),
      [ssrImportKey]: take,
      [ssrModuleExportsKey]: exports,
      [ssrExportAllKey]: (all: Exports) => Object.assign(exports, all),
      [ssrExportNameKey]: (name: string, get: () => unknown) =>
        Object.defineProperty(exports, name, { enumerable: true, get }),
    };
    const body = `"use strict"; return (async () => {\n${forNode}\n})();`;
    const start = compileFunction(body, Object.keys(names), { filename: path, lineOffset: -1 });
    await start(...Object.values(names));
    return exports;
  }
  return load(entry);
}

/** Blames what a check threw on the innermost of its own lines in the stack. */
export function blame(
  error: unknown,
  entry: string,
  modules: Map<string, CheckModule>,
): CourseError {
  if (error instanceof CourseError) return error;
  const cause = `throws ${error}`;
  for (const frame of (error as Error | undefined)?.stack?.split("\n") ?? []) {
    for (const [path, { map }] of modules) {
      const [, line, column] = /^(\d+):(\d+)/.exec(frame.split(`${path}:`)[1] ?? "") ?? [];
      const place = line ? map.findEntry(Number(line) - 1, Number(column) - 1) : {};
      if ("originalLine" in place)
        return new CourseError(path, cause, Number(place.originalLine) + 1);
    }
  }
  return new CourseError(entry, cause);
}
