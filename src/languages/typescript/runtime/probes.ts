import type { Program } from "../compiler/program.ts";
import { message } from "../../../messages/message.ts";
import type { Reading } from "../../../trace/trace.ts";
import { attempt } from "./attempt.ts";
import { deepCopy, unshare } from "./deep-copy.ts";
import type { Probe } from "../../../engine/request.ts";
import type { RuntimeChecker } from "./warnings/checker.ts";
import { findVariable, type Readers } from "./watcher.ts";

/** Reads a variable of a sketch that has ended, or calls one of its functions. */
export function takeReading(
  probe: Probe,
  globals: Readers,
  program: Program,
  lookout: RuntimeChecker,
): Reading {
  const name = "read" in probe ? probe.read : probe.call;
  const found = findVariable(globals, name);
  if (!found || ("call" in probe && typeof found.value !== "function")) return { missing: true };
  let { value } = found;
  const { status, problem } = attempt(program, lookout, () => {
    if ("call" in probe) value = (value as (...args: unknown[]) => unknown)(...unshare(probe.args));
    value = deepCopy(value);
  });
  return status === "done"
    ? { value }
    : { problem: problem ?? { message: message("run.needsInput") } };
}
