// The script of a TypeScript worker. It changes its realm for good, so each gets one program.
import { removeHostGlobals } from "../../../engine/realm.ts";
import { serve } from "../../../engine/serve.ts";
import type { CompiledProgram } from "../compiler/program.ts";
import { startExecution } from "./execution.ts";
import { installHeapBuiltins } from "./heap-builtins.ts";
import { setCatches } from "./heap-stack.ts";
import { takeInventory } from "./inventory.ts";
import { installCosts } from "./metered-builtins.ts";
import { hideCompiledCode, saveBuiltins } from "./realm.ts";
import { installSorting } from "./sorting.ts";

export default function main(port: MessagePort): void {
  // Deep enough to reach the student's line from inside the turtle.
  Error.stackTraceLimit = 20;
  removeHostGlobals();
  installHeapBuiltins();
  installSorting();
  installCosts();
  serve({ load, guardRealm, start: startExecution }, port);
}

function load(program: CompiledProgram): void {
  if (!program.onlyCallsBuiltins) saveBuiltins();
  hideCompiledCode(program.prefix);
  setCatches(program.catches);
}

function guardRealm(program: CompiledProgram): () => boolean {
  // An inventory takes longer than most runs.
  return program.onlyCallsBuiltins ? () => true : takeInventory();
}
