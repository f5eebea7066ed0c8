import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readText } from "../node/files.ts";
import { ASSETS, LICENCES, OFFLINE_WORKER, PAGE, type Files } from "./layout.ts";

const OUR_MARK = '<meta name="generator" content="Turtle Maze"';

/** A file in the folder that publishing would replace, though no earlier build wrote it. */
export function findForeignFile(folder: string): string | undefined {
  const page = join(folder, PAGE);
  if (existsSync(page)) return readText(page).includes(OUR_MARK) ? undefined : page;
  return [join(folder, LICENCES)].find(existsSync);
}

/** Replaces an earlier build whole, since it may hold solutions. Other files stay. */
export function writeFiles(folder: string, files: Files): void {
  for (const name of [ASSETS, OFFLINE_WORKER, LICENCES])
    rmSync(join(folder, name), { recursive: true, force: true });
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
