import { logCalls, prepareSketch } from "../../src/languages/sketch.ts";
import { findLoggedCall, Outcome } from "../../src/trace/call-log.ts";
import { callTreeOf, markCalls } from "../../src/trace/call-tree.ts";
import { host } from "./sketch.ts";

export const options = { owner: {}, onProgress() {} };

export async function finish(language, source) {
  const trace = await prepareSketch(host, language, source, options)();
  return { language, source, inputs: {}, trace };
}

/** A sketch's call tree, and each of its calls as a plain object. */
export async function callsIn(language, source, shown = "all") {
  const run = await finish(language, source);
  const { trace } = run;
  const [tree, log] = [callTreeOf(trace, shown), await logCalls(host, run, options)];
  const marks = markCalls(trace, tree, log);
  const calls = Array.from(tree.start, (start, call) => {
    const { args, result, outcome } = findLoggedCall(log, start) ?? {};
    return {
      name: trace.sites[trace.steps[start]].call,
      ...{ args, result, threw: outcome === Outcome.Threw, parent: tree.parent[call] },
      ...{ isBase: !!marks.isBase[call], isRepeat: !!marks.isRepeat[call] },
    };
  });
  const labels = calls.map(({ name, args }) => `${name}(${args?.join(", ")})`);
  return { trace, tree, log, marks, calls, labels };
}
