import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { PACKAGE_FOLDER, readText } from "../node/files.ts";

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

function checkFolder(path: string): string {
  if (existsSync(path) && statSync(path).isDirectory()) return path;
  throw new UsageError(`${path} is not a course folder. See turtle-maze --help for the commands.`);
}

/** The whole path of the course that was named, or else of the built-in one. */
export function courseFolderFor(given: string | undefined): string {
  return resolve(checkFolder(given ?? join(PACKAGE_FOLDER, "lessons")));
}
