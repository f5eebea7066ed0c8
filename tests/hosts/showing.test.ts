import fc from "fast-check";
import { expect, test } from "vitest";
import { sentenceFor } from "../../src/checks/wording.ts";
import { compile } from "../../src/languages/typescript/compiler/compile.ts";
import { readTrace } from "../../src/hosts/schema.ts";
import { framesAt } from "../../src/trace/calls.ts";
import { depthProfile } from "../../src/trace/depth.ts";
import { describeCell } from "../../src/picture/describe/cell.ts";
import { describeTrace } from "../../src/picture/describe/describe.ts";
import { marksAt } from "../../src/trace/hit.ts";
import { createLineCounter, marksOfLine } from "../../src/trace/lines.ts";
import { toSvg } from "../../src/picture/svg.ts";
import { stride } from "../../src/trace/position.ts";
import { scheduleOf } from "../../src/trace/schedule.ts";
import { threadAt } from "../../src/trace/thread.ts";
import { turtlesAt } from "../../src/trace/turtles.ts";
import { sketchOf } from "../support/sketch.ts";
import { SKETCHES, tamper, tamperingsOf } from "./tampering.ts";

/** Asks of a trace what the page does, at its start, middle and end. */
function expectShowable(trace, source) {
  const schedule = scheduleOf(trace);
  expect(schedule.duration).toBeLessThan(60);
  for (const share of [0, 0.4, 0.8, 1]) {
    const position = schedule.positionAt(share * schedule.duration);
    const count = Math.floor(position.ink);
    expect(position.step).toBeLessThanOrEqual(trace.steps.length);
    threadAt(trace, framesAt(trace, position.step), position);
    turtlesAt(trace, position.ink);
    marksAt(trace, count, [0, 0], 5);
    createLineCounter(trace)(position.step);
    for (const by of ["line", "move", "over", "out"]) stride(trace, position, by, 1);
    const words = describeTrace(trace, count, "en");
    if (trace.board) words.push(describeCell(trace, count, [0, 0], "en"));
    expect(words.join()).not.toMatch(/NaN|undefined/);
  }
  depthProfile(trace, 10);
  marksOfLine(trace, 2);
  expect(toSvg(trace)).not.toMatch(/NaN|undefined|Infinity|<img/);

  for (const fault of [...trace.warnings, ...(trace.problem ? [trace.problem] : [])]) {
    sentenceFor(fault, "zh");
    // The editor throws at a stretch that is not in its text.
    for (const { from, to } of [fault.place ?? [], fault.fix?.changes ?? []].flat())
      expect(source.slice(from, to)).toHaveLength(to - from);
    expect(fault.fix?.changes).not.toEqual([]);
  }
}

test.each(SKETCHES)("a tampered trace is refused or can be shown (sketch %#)", async (source) => {
  const { program } = compile(source);
  const real = await sketchOf(source)();
  expectShowable(readTrace(real, program), source);

  const accepted = new Set();
  const law = fc.property(tamperingsOf(real), (tampering) => {
    const trace = readTrace(tamper(structuredClone(real), tampering), program);
    accepted.add(!!trace);
    if (trace) expectShowable(trace, source);
  });
  fc.assert(law, { seed: 1, numRuns: 1000 });
  expect(accepted).toEqual(new Set([true, false]));
});
