import { beforeAll, expect, test } from "vitest";
import { findEndedCall, findPeriod, framesAt } from "../../src/trace/calls.ts";
import { depthProfile } from "../../src/trace/depth.ts";
import { atEnd, atStep, findStepOn, isBefore, START, stride } from "../../src/trace/position.ts";
import { scheduleOf } from "../../src/trace/schedule.ts";
import { poseAt } from "../../src/trace/turtles.ts";
import { run } from "../support/sketch.ts";

const SOURCE = `function side(length) {
  forward(length);
  left(90);
}
function corner() {
  side(10);
  side(20);
}
corner();
dot();
print("end");`;

let trace;
beforeAll(async () => (trace = await run(SOURCE)));

const lineAt = (step) => trace.sites[trace.steps[framesAt(trace, step).at(-1).latest]].line;
const firstOn = (line) => atStep(trace, findStepOn(trace, new Set([line]), 0, trace.steps.length));

function linesPassed(from, by, direction, count) {
  let position = from;
  return Array.from({ length: count }, () => {
    position = stride(trace, position, by, direction);
    return lineAt(position.step);
  });
}

test("stepping by line goes into a call, and shows the caller's line as it returns", () => {
  expect(linesPassed(START, "line", 1, 8)).toEqual([5, 6, 1, 2, 3, 6, 7, 1]);
});

test("stepping over passes whole calls, either way", () => {
  expect(linesPassed(START, "over", 1, 2)).toEqual([10, 11]);
  expect(linesPassed(firstOn(6), "over", 1, 3)).toEqual([7, 9, 10]);
  expect(linesPassed(firstOn(11), "over", -1, 2)).toEqual([10, 9]);
  expect(linesPassed(firstOn(7), "over", -1, 3)).toEqual([6, 5, 9]);
  expect(linesPassed(atEnd(trace), "over", -1, 1)).toEqual([11]);
});

test("stepping out stops as the call returns, or just before it began", () => {
  const after = stride(trace, firstOn(2), "out", 1);
  expect([lineAt(after.step), findEndedCall(trace, after.step)]).toEqual([6, firstOn(1).step]);
  expect(stride(trace, firstOn(3), "out", -1)).toEqual(firstOn(6));
  expect(stride(trace, firstOn(10), "out", 1)).toEqual(atEnd(trace));
  expect(stride(trace, firstOn(10), "out", -1)).toEqual(START);
});

test("stepping by move stops after each walk and dot, and not after a turn", () => {
  const forwards = [START];
  for (let i = 0; i < 4; i++) forwards.push(stride(trace, forwards.at(-1), "move", 1));
  expect(forwards.slice(1, 4).map(({ step }) => lineAt(step))).toEqual([2, 2, 10]);
  expect(poseAt(trace, forwards[2].ink)).toMatchObject({ x: 10, y: 20 });
  expect(forwards[4]).toEqual(atEnd(trace));
  for (const i of [1, 2, 3])
    expect(stride(trace, forwards[i], "move", -1)).toEqual(forwards[i - 1]);
});

test("a breakpoint is found in either direction, and only within the range", () => {
  const last = trace.steps.length - 1;
  expect(findStepOn(trace, new Set([2]), 0, last)).toBe(4);
  expect(findStepOn(trace, new Set([2]), last, 0)).toBe(9);
  expect(findStepOn(trace, new Set([2]), 5, 8)).toBeUndefined();
});

test("playing never goes back, ends at the end, and resumes from the step where it paused", () => {
  const { duration, positionAt, timeOf } = scheduleOf(trace);
  const played = Array.from({ length: 501 }, (_, i) => positionAt((duration * i) / 500));
  expect(played.filter((position, i) => i > 0 && isBefore(position, played[i - 1]))).toEqual([]);
  expect(played.some(({ ink }) => !Number.isInteger(ink))).toBe(true);
  expect([played[0], positionAt(duration + 1)]).toEqual([START, atEnd(trace)]);
  for (let step = 0; step < trace.steps.length; step++)
    expect(positionAt(timeOf(atStep(trace, step)))).toEqual(atStep(trace, step));
});

test("the depth chart keeps the peaks of a short run and a long one", async () => {
  expect(depthProfile(trace, 300).join("")).toBe("011222112221000");
  const long = await run(`function dive(n) { if (n > 0) dive(n - 1); }
    for (let i = 0; i < 9000; i++) if (i === 4500) dive(49);`);
  expect(depthProfile(long, 5)).toEqual([0, 0, 50, 0, 0]);
});

test("a period needs two full rounds", () => {
  const periods = ["aaaa", "ababa", "abcab", "abab!", ""].map((text) => findPeriod([...text]));
  expect(periods).toEqual([1, 2, undefined, undefined, undefined]);
});
