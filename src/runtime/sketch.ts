import { compile } from "../compile/compile.ts";
import { withAdvice } from "../compile/traps/advise.ts";
import { LIMITS } from "../trace/limits.ts";
import { emptyTrace, type Trace } from "../trace/trace.ts";
import type { Inputs, Probe, Request } from "./request.ts";

/** Runs a request in a realm of its own: the browser's sandbox, or one of Node's. */
export type Host = (request: Request, signal?: AbortSignal) => Promise<Trace>;

/** A host cuts a run off this late, when even the runtime's own clock has not stopped it. */
export const STUCK_AFTER_SECONDS = LIMITS.seconds + 2;

export type Sketch = (inputs?: Inputs, probes?: Probe[]) => Promise<Trace>;

/** Compiles once, for any number of runs. A sketch that does not compile never reaches the host. */
export function prepareSketch(host: Host, source: string, signal?: AbortSignal): Sketch {
  const compiled = compile(source);
  return async (inputs = {}, probes = []) =>
    "program" in compiled
      ? withAdvice(
          await host({ program: compiled.program, inputs, probes }, signal),
          compiled.advice,
        )
      : emptyTrace(compiled.status, compiled.problem);
}
