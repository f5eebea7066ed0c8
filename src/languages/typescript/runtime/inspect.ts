import { compile } from "../compiler/compile.ts";
import type { Snapshot } from "../../../trace/snapshot.ts";
import type { Trace } from "../../../trace/trace.ts";
import type { Inputs, Watch } from "../../../engine/request.ts";
import type { Host } from "../../sketch.ts";

/** A trace with all that it takes to make it again. */
export interface FinishedRun {
  source: string;
  inputs: Inputs;
  trace: Trace;
}

/**
 * Runs a sketch again, up to a step, to read its variables there. There is no snapshot if the run
 * goes another way this time, as one that reads the clock can.
 */
export async function inspect(
  host: Host,
  { source, inputs, trace }: FinishedRun,
  watch: Watch,
  signal?: AbortSignal,
): Promise<Snapshot | undefined> {
  const sites = watch.steps.map((step) => trace.steps[step]);
  const compiled = compile(source, new Set(sites));
  if (!("program" in compiled)) return undefined;
  const request = { program: compiled.program, inputs, watch: { ...watch, sites } };
  return (await host(request, signal)).snapshot;
}
