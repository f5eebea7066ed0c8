import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** This file and the built command are both two folders down. */
export const PACKAGE_FOLDER = fileURLToPath(new URL("../..", import.meta.url));

/** A file's text with Unix line ends. It is UTF-8, unless its byte-order mark says UTF-16. */
export function readText(path: string): string {
  return legacyHookDecode(readFileSync(path)).replace(/\r\n?/g, "\n");
}

/** Contents by path, with `/` between folders. */
export type Files = Map<string, string | Uint8Array>;

export function readFiles(folder: string): Files {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return new Map(
    paths
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path))]),
  );
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
