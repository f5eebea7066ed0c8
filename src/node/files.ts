import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** This file and the built command are both two folders down. */
export const PACKAGE_FOLDER = fileURLToPath(new URL("../..", import.meta.url));

/** A UTF-8 file's text, without a byte-order mark and with Unix line ends. */
export function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path)).replace(/\r\n?/g, "\n");
}
