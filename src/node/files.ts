import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** This file and the built command are both two folders down. */
export const PACKAGE_FOLDER = fileURLToPath(new URL("../..", import.meta.url));

/** A file's text, without a byte-order mark and with Unix line ends. */
export function readText(path: string): string {
  const bytes = readFileSync(path);
  // Windows PowerShell's `>` writes UTF-16.
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8";
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n");
}
