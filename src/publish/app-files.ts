import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_FOLDER, readText } from "../node/files.ts";
import { APP_FOLDER, ASSETS, type Files } from "./layout.ts";

export function readAppText(folder: string, name: string): string {
  const path = join(PACKAGE_FOLDER, folder, name);
  if (!existsSync(path)) throw new Error(`${path} is missing. Run npm run build first.`);
  return readText(path);
}

export function readAppAssets(): Files {
  const folder = join(PACKAGE_FOLDER, APP_FOLDER, ASSETS);
  return new Map(
    readdirSync(folder).map((name) => [`${ASSETS}/${name}`, readFileSync(join(folder, name))]),
  );
}

/** The place is before the app's own script. A function, since `$` in a replacement is special. */
export function addToHead(page: string, ...tags: string[]): string {
  return page.replace("</title>", (end) => [end, ...tags].join("\n    "));
}
