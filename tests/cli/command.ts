import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";
import { PACKAGE_FOLDER } from "../../src/course/package.ts";

export const folder = mkdtempSync(join(tmpdir(), "turtle-maze-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

let files = 0;

/** The name of a new file in the folder that the command runs in. */
export function fileWith(content, extension = "ts") {
  const name = `file ${++files}.${extension}`;
  writeFileSync(join(folder, name), content);
  return name;
}

/** Starts the built command, which `npm test` makes first. */
export function start(...args) {
  const main = join(PACKAGE_FOLDER, "dist/cli/main.js");
  return spawn(process.execPath, [main, ...args], { cwd: folder });
}

export async function turtleMaze(...args) {
  const child = start(...args);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { status, stdout, stderr };
}

export async function asJson(...args) {
  const { status, stdout } = await turtleMaze(...args, "--json");
  return { exit: status, ...JSON.parse(stdout) };
}
