import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  unlinkSync,
} from "node:fs";
import { join } from "node:path";
import { isFile, namesIn } from "../course/files.ts";
import { readText, writeFiles, type Files } from "../course/package.ts";
import { ASSETS, LICENCES, OFFLINE_WORKER, PAGE } from "./layout.ts";

/** It is inside the published folder, since a rename cannot cross from one disk to another. */
const STAGING = ".turtle-maze-staging";

/** A teacher may have files of these names too. Those from a build are known by their text. */
const SIGNATURES = new Map([
  [PAGE, /<meta name="generator" content="Turtle Maze"/],
  [LICENCES, /^## p5 - /m],
]);

/** Whether the folder has something of this name that no build wrote. */
export function isForeign(folder: string, name: string): boolean {
  const [path, signature] = [join(folder, name), SIGNATURES.get(name)];
  if (!signature || !existsSync(path)) return false;
  return !isFile(path) || !signature.test(readText(path));
}

/** Earlier single files that a teacher has renamed, which no build replaces. */
export function findRenamedPages(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => name !== PAGE && /\.html?$/i.test(name))
    .map((name) => join(folder, name))
    .filter((path) => isFile(path) && SIGNATURES.get(PAGE)!.test(readText(path)));
}

/**
 * Replaces an earlier build whole, since it may hold solutions. Other files stay. The new build is
 * written aside and then swapped in, so that a failure leaves the earlier one as it was.
 */
export function replaceBuild(folder: string, files: Files): void {
  const staging = join(folder, STAGING);
  const [incoming, outgoing] = [join(staging, "new"), join(staging, "old")];
  mkdirSync(folder, { recursive: true });
  // A build that was killed leaves it behind.
  remove(staging);
  try {
    writeFiles(incoming, files);
    mkdirSync(outgoing);
    const names = [ASSETS, OFFLINE_WORKER, LICENCES, PAGE].filter(
      (name) => !isForeign(folder, name),
    );
    const moves = (from: string, to: string): Move[] =>
      names
        .filter((name) => existsSync(join(from, name)))
        .map((name) => [join(from, name), join(to, name)]);
    moveAllOrNone([...moves(folder, outgoing), ...moves(incoming, folder)]);
  } catch (error) {
    remove(incoming);
    // Not emptied first: if moving back failed too, it has the only copy of the earlier build.
    for (const path of [outgoing, staging].filter(existsSync)) rmdirSync(path);
    throw error;
  }
  remove(staging);
}

type Move = [from: string, to: string];

function moveAllOrNone(moves: Move[]): void {
  const done: Move[] = [];
  try {
    for (const move of moves) {
      renameSync(...move);
      done.unshift(move);
    }
  } catch (error) {
    for (const [from, to] of done) renameSync(to, from);
    throw error;
  }
}

/** On Windows, some releases of Node's `rm` silently delete nothing from a path beyond ASCII. */
function remove(path: string): void {
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found) return;
  if (!found.isDirectory()) return unlinkSync(path);
  for (const name of readdirSync(path)) remove(join(path, name));
  rmdirSync(path);
}
