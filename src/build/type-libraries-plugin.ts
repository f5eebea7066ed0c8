import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";
import { readText } from "../course/package.ts";

const ID = "virtual:type-libraries";
const LANGUAGE = "es2023";
const FOLDER = dirname(createRequire(import.meta.url).resolve("typescript"));

/** Serves TypeScript's declarations of the language itself, without the DOM's, by file name. */
export function typeLibrariesPlugin(): Plugin {
  return {
    name: "turtle-maze-type-libraries",
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load: (id) =>
      id === `\0${ID}` ? `export default ${JSON.stringify(readLibraries())};` : undefined,
  };
}

function readLibraries(): Record<string, string> {
  const libraries: Record<string, string> = {};
  // A set's loop also visits what is added on the way.
  const names = new Set([LANGUAGE]);
  for (const name of names) {
    const text = readText(join(FOLDER, `lib.${name}.d.ts`));
    libraries[`/lib.${name}.d.ts`] = text;
    for (const [, other] of text.matchAll(/<reference lib="(.+?)"/g)) names.add(other);
  }
  return libraries;
}
