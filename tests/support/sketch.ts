import runtimes from "virtual:runtimes";
import { translate } from "../../src/messages/message.ts";
import { createNodeHost } from "../../src/hosts/node.ts";
import { prepareSketch } from "../../src/languages/sketch.ts";

export const host = createNodeHost(runtimes);

export function sketchOf(source) {
  return prepareSketch(host, "typescript", source);
}

/** The trace of a run, with its printed lines and its problem's English at hand. */
export async function run(source, inputs?, probes?) {
  const trace = await sketchOf(source)(inputs, probes);
  return {
    ...trace,
    printed: trace.output.map(({ text }) => text),
    message: trace.problem && translate(trace.problem.message, "en"),
    line: trace.problem?.place?.line,
    column: trace.problem?.place?.column,
  };
}
