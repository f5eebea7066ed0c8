// Builds the files that a Python worker starts from. One is an image of the memory of an interpreter
// that has imported our modules, so that a worker need not initialise Python, nor compile them.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { constants, createContext, runInContext } from "node:vm";
import { gzip } from "node:zlib";
import type { Plugin } from "vite";
import { PACKAGE_FOLDER, readFiles, writeFiles, type Files } from "../course/package.ts";
import { INTERPRETERS_FOLDER } from "../hosts/node.ts";
import { bundleRuntime } from "./runtime-plugin.ts";

const SOURCE_FOLDER = join(PACKAGE_FOLDER, "src/languages/python");
const OUT_FOLDER = join(INTERPRETERS_FOLDER, "python");
const STAMP = "inputs.sha256";

/** Vitest loads its configuration once for each project, and one build serves them all. */
const shared = globalThis as { buildingPython?: Promise<void> };

/** Keeps dist/interpreters up to date, for a build, the development server and the tests. */
export function pythonPlugin(): Plugin {
  return {
    name: "turtle-maze-python",
    buildStart: () => (shared.buildingPython ??= buildInterpreter()),
  };
}

async function buildInterpreter(): Promise<void> {
  const readPyodide = (name: string): Buffer =>
    readFileSync(createRequire(import.meta.url).resolve(`pyodide/${name}`));
  const modules: Files = new Map(
    [...readFiles(join(SOURCE_FOLDER, "lib"))].filter(([path]) => path.endsWith(".py")),
  );
  const imageScript = await bundleRuntime("python", "image.ts");
  const files: Files = new Map([
    ["main.js", await bundleRuntime("python")],
    ["pyodide.js", asClassicScript(String(readPyodide("pyodide.asm.mjs")))],
  ]);

  const hash = createHash("sha256").update(imageScript);
  for (const part of [...files, ...modules].flat()) hash.update(part);
  const stamp = hash.digest("hex");
  const stampPath = join(OUT_FOLDER, STAMP);
  if (existsSync(stampPath) && readFileSync(stampPath, "utf8") === stamp) return;

  const [wasm, library] = ["pyodide.asm.wasm", "python_stdlib.zip"].map(readPyodide);
  // A realm like a worker's, in which Pyodide does not take itself to be under Node.
  const realm = createContext(constants.DONT_CONTEXTIFY);
  Object.assign(realm, { console, performance, TextDecoder, TextEncoder, URL });
  const createModule = runInContext(files.get("pyodide.js") as string, realm);
  const module = new WebAssembly.Module(wasm as BufferSource);
  const makeImage = runInContext(imageScript, realm);
  const memory: Uint8Array = await makeImage(createModule, module, library, modules);
  files.set("pyodide.wasm", wasm).set("library.zip", library).set("memory", memory);

  // Gzipped here, since many hosts compress only text.
  const pack = async ([name, content]: [string, string | Uint8Array]): Promise<
    [string, Buffer]
  > => [`${name}.gz`, await promisify(gzip)(content)];
  const packed: Files = new Map(await Promise.all([...files].map(pack)));
  // Another process may be reading them, so each is replaced at once, and the stamp last.
  for (const [name, content] of packed.set(STAMP, stamp)) {
    const draft = `${name}.${process.pid}`;
    writeFiles(OUT_FOLDER, new Map([[draft, content]]));
    renameSync(join(OUT_FOLDER, draft), join(OUT_FOLDER, name));
  }
}

/** Pyodide's module as a script whose value is its default export. */
function asClassicScript(code: string): string {
  const body = code.replaceAll("import.meta.url", '""').replace(/export default \w+;\s*$/, "");
  return `"use strict"; (${body})`;
}
