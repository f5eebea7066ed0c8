import { existsSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_FOLDER, readText } from "../course/package.ts";

export function readAppText(folder: string, name: string): string {
  const path = join(PACKAGE_FOLDER, folder, name);
  if (!existsSync(path)) throw new Error(`${path} is missing. Run npm run build first.`);
  return readText(path);
}

/** The place is before the app's own script. A function, since `$` in a replacement is special. */
export function addToHead(page: string, ...tags: string[]): string {
  return page.replace("</title>", (end) => [end, ...tags].join("\n    "));
}
