import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { PACKAGE_FOLDER, readText } from "../course/package.ts";

/** The command was given something that it cannot use. */
export class UsageError extends Error {}

export function describeFileError(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export function readGivenFile(path: string): string {
  try {
    return readText(path);
  } catch (error) {
    throw new UsageError(`cannot read ${path}: ${describeFileError(error)}`);
  }
}

/** The whole path of the course that was named, or else of the built-in one. */
export function courseFolderFor(given: string | undefined): string {
  const path = given ?? join(PACKAGE_FOLDER, "lessons");
  if (existsSync(path) && statSync(path).isDirectory()) return resolve(path);
  throw new UsageError(`${path} is not a course folder. See turtle-maze --help for the commands.`);
}

/** A teacher who forgets to name their course must not take the built-in one's result for it. */
export function noteIfBuiltIn(given: string | undefined): void {
  if (given !== undefined) return;
  const hint = existsSync("course.json")
    ? " For the one in this folder, give . as the course."
    : "";
  console.log(`No course was named, so this is the built-in one.${hint}`);
}
