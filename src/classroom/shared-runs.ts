import { keyOf } from "../checks/recording.ts";
import type { Sketch } from "../languages/sketch.ts";
import { findInterruption } from "../trace/limits.ts";
import type { Trace } from "../trace/trace.ts";

/** Runs a reference once for each case, however many students are compared with it. */
export function sharingRuns(reference: Sketch): Sketch {
  const traces = new Map<string, Promise<Trace>>();
  return async (inputs, probes) => {
    const key = keyOf(inputs, probes);
    if (!traces.has(key)) traces.set(key, reference(inputs, probes));
    const trace = await traces.get(key)!;
    // Another try may go better.
    if (trace.problem ?? findInterruption(trace)) traces.delete(key);
    return trace;
  };
}
