import { prepareSketch } from "../../src/languages/sketch.ts";
import { translate } from "../../src/messages/message.ts";
import { host } from "../support/sketch.ts";

/** All of a file's sketches share an interpreter, as one student's do. */
export const owner = {};
/** With somebody watching its progress, no clock ends a run on a slow computer. */
const options = { owner, onProgress() {} };

/** The trace of a run, with its printed lines and its problem's English at hand. */
export async function run(source, inputs?, probes?) {
  const trace = await prepareSketch(host, "python", source, options)(inputs, probes);
  return {
    ...trace,
    printed: trace.output.map(({ text }) => text),
    message: trace.problem && translate(trace.problem.message, "en"),
    line: trace.problem?.place?.line,
  };
}

/** What a sketch prints. It must run to its end. */
export async function printed(source, inputs?) {
  const trace = await run(source, inputs);
  if (trace.status !== "done") throw new Error(`${trace.status}: ${trace.line}: ${trace.message}`);
  return trace.printed;
}
