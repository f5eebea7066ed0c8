import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** This file and the built command are both two folders down. */
export const PACKAGE_FOLDER = fileURLToPath(new URL("../..", import.meta.url));

/** A file's text with Unix line ends. It is UTF-8, unless its byte-order mark says UTF-16. */
export function readText(path: string): string {
  return legacyHookDecode(readFileSync(path)).replace(/\r\n?/g, "\n");
}
