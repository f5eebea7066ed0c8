import { join } from "node:path";
import { runInThisContext } from "node:vm";
import type { Check } from "../checks/check.ts";
import { bundleAsScript } from "../node/bundle.ts";
import { PACKAGE_FOLDER } from "../node/files.ts";

/** Lets a check import the vocabulary from a course folder that has no node_modules. */
export const CHECK_ALIAS = {
  "turtle-maze/check": join(PACKAGE_FOLDER, "src/checks/vocabulary.ts"),
};

export async function loadCheck(exerciseFolder: string): Promise<Check> {
  return runInThisContext(await bundleAsScript(join(exerciseFolder, "check.ts"), CHECK_ALIAS));
}
