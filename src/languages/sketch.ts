import { compile } from "./typescript/compiler/compile.ts";
import { withAdvice } from "./typescript/warnings/advise.ts";
import { emptyTrace, type Trace } from "../trace/trace.ts";
import type { Inputs, Probe, Request } from "../engine/request.ts";

/**
 * Runs a request in a realm of its own: the browser's sandbox, or one of Node's. Aborting rejects
 * the promise. A run with an `onProgress` is attended, and no clock ends it while it takes steps.
 */
export type Host = (
  request: Request,
  signal?: AbortSignal,
  onProgress?: (steps: number) => void,
) => Promise<Trace>;

export type Sketch = (inputs?: Inputs, probes?: Probe[]) => Promise<Trace>;

/** Compiles once, for any number of runs. A sketch that does not compile never reaches the host. */
export function prepareSketch(
  host: Host,
  source: string,
  signal?: AbortSignal,
  onProgress?: (steps: number) => void,
): Sketch {
  const compiled = compile(source);
  return async (inputs = {}, probes = []) => {
    if (!("program" in compiled)) return emptyTrace(compiled.status, compiled.problem);
    const trace = await host({ program: compiled.program, inputs, probes }, signal, onProgress);
    return withAdvice(trace, compiled.advice);
  };
}
