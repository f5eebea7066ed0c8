import ts from "typescript";
import libraries from "virtual:type-libraries";
import { writeDeclarations } from "./declarations.ts";

export const SKETCH_FILE = "/sketch.ts";
export const NAMES_FILE = "/names.d.ts";

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  // Otherwise `[]` can hold nothing, and every parameter needs a type.
  strict: false,
  // As a module, a sketch may declare its own `width` or `left`.
  moduleDetection: ts.ModuleDetectionKind.Force,
  // The libraries are listed as files instead.
  noLib: true,
  types: [],
};

/** One sketch, as TypeScript understands it. */
export interface Analysis {
  service: ts.LanguageService;
  checker: ts.TypeChecker;
  file: ts.SourceFile;
}

const files = new Map([...Object.entries(libraries), [NAMES_FILE, writeDeclarations()]]);
let version = 0;

const service = ts.createLanguageService({
  getCompilationSettings: () => OPTIONS,
  getProjectVersion: () => String(version),
  getScriptFileNames: () => [...files.keys()],
  getScriptVersion: (name) => String(name === SKETCH_FILE ? version : 0),
  getScriptSnapshot: (name) =>
    files.has(name) ? ts.ScriptSnapshot.fromString(files.get(name)!) : undefined,
  getCurrentDirectory: () => "/",
  getDefaultLibFileName: () => "/lib.d.ts",
  fileExists: (name) => files.has(name),
  readFile: (name) => files.get(name),
});

export function analyse(source: string): Analysis {
  if (source !== files.get(SKETCH_FILE)) version++;
  files.set(SKETCH_FILE, source);
  const program = service.getProgram()!;
  return { service, checker: program.getTypeChecker(), file: program.getSourceFile(SKETCH_FILE)! };
}

export function isInSketch(node: ts.Node): boolean {
  return node.getSourceFile().fileName === SKETCH_FILE;
}

/** Whether a node is in TypeScript's declarations of JavaScript itself. */
export function isStandard(node: ts.Node): boolean {
  return node.getSourceFile().fileName in libraries;
}
