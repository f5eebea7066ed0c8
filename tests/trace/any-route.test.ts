import fc from "fast-check";
import { expect, test } from "vitest";
import { inspect } from "../../src/languages/sketch.ts";
import { framesAt } from "../../src/trace/calls.ts";
import { BLOCK_LENGTH, depthAt } from "../../src/trace/depth.ts";
import { createLineCounter } from "../../src/trace/lines.ts";
import { atStep, START, stride } from "../../src/trace/position.ts";
import { RETURN } from "../../src/trace/trace.ts";
import { host, run } from "../support/sketch.ts";

/** Ways for `visit` to call itself. Each is one line, so that a line's count is plain to see. */
const CALLS = [
  "visit(n - 1);",
  "[1, 2].forEach(again.bind(null, n));",
  "[...twice(n)];",
  "attempt(n);",
  "spin(n * 150);",
  "dive(n * 120);",
  "forward(n);",
];

/** Each call of `visit` prints its variables, which is the model for what a look must find. */
const sketchOf = (calls) => `let total = 0;
function visit(n) {
  const mine = ++total;
  print(n, mine, total);
  if (n <= 0) return;
  ${calls.join("\n  ")}
  print(n, mine, total);
}
function again(n, by) {
  visit(n - by);
}
function* twice(n) {
  yield visit(n - 2);
  yield* once(n);
}
function* once(n) {
  yield visit(n - 1);
}
function attempt(n) {
  try {
    fail(n, 3);
  } catch {
    total += 100;
  }
}
function fail(n, levels) {
  if (levels > 0) fail(n, levels - 1);
  visit(n - 1);
  throw new Error("no way through");
}
function spin(rounds) {
  while (rounds > 0)
    rounds--;
}
function dive(levels) {
  if (levels > 0) dive(levels - 1);
}
spin(300);
visit(3);
dive(300);`;

/** Replays the run from its first step, with no index and nothing kept. */
function modelAt({ steps, sites }, step) {
  const frames = [{ start: -1, latest: -1 }];
  const counts = new Map();
  for (let i = 0; i <= step; i++) {
    if (steps[i] === RETURN) {
      frames.pop();
      continue;
    }
    const { line, call } = sites[steps[i]];
    if (call !== undefined) frames.push({ start: i });
    frames.at(-1).latest = i;
    const isFirstOnLine = sites.findIndex((site) => site.line === line) === steps[i];
    if (isFirstOnLine) counts.set(line, (counts.get(line) ?? 0) + 1);
  }
  return { frames, counts };
}

const sketches = fc.array(fc.constantFrom(...CALLS), { minLength: 2, maxLength: 4 }).map(sketchOf);
const strides = fc.tuple(fc.constantFrom("line", "move", "over", "out"), fc.constantFrom(1, -1));
const anywhere = fc.noBias(fc.nat());

test("a step has the same stack and line counts, whether reached forwards, backwards or by a jump", async () => {
  const wanderings = fc.array(fc.oneof(strides, anywhere), { minLength: 20, maxLength: 30 });
  const property = fc.asyncProperty(sketches, wanderings, async (source, wandering) => {
    const trace = await run(source);
    const { length } = trace.steps;
    expect([trace.status, length > 2 * BLOCK_LENGTH]).toEqual(["done", true]);
    const countLines = createLineCounter(trace);
    function expectModel({ step }) {
      if (step === length) return;
      const model = modelAt(trace, step);
      expect({ frames: framesAt(trace, step), counts: countLines(step) }).toEqual(model);
      expect(depthAt(trace, step)).toBe(model.frames.length - 1);
    }

    let position = START;
    for (const action of wandering) {
      position = Array.isArray(action)
        ? stride(trace, position, ...action)
        : atStep(trace, action % length);
      expectModel(position);
    }
    for (let edge = BLOCK_LENGTH; edge < Math.min(length, 5 * BLOCK_LENGTH); edge += BLOCK_LENGTH) {
      expectModel(stride(trace, atStep(trace, edge - 1), "line", 1));
      expectModel(stride(trace, atStep(trace, edge), "line", -1));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("a step has the variables that the sketch itself printed there, however it is reached", async () => {
  const property = fc.asyncProperty(sketches, anywhere, async (source, choice) => {
    const trace = await run(source);
    const { step, text } = trace.output[choice % trace.output.length];
    const routes = [
      stride(trace, atStep(trace, step - 1), "line", 1),
      stride(trace, atStep(trace, step + 1), "line", -1),
      atStep(trace, step),
    ];
    function lookAt(stopAt) {
      const steps = framesAt(trace, stopAt).map(({ latest }) => latest);
      const watch = { stopAt, steps, selected: steps.at(-1), opened: [], overlaid: [] };
      return inspect(host, { language: "typescript", source, inputs: {}, trace }, watch);
    }
    // Printing changes nothing, and the step after it is often a return.
    expect((await lookAt(step + 1)).globals[0].preview).toBe(text.split(" ")[2]);
    for (const position of routes) {
      const snapshot = await lookAt(position.step);
      const values = Object.fromEntries(
        [...snapshot.locals, ...snapshot.globals].map(({ name, preview }) => [name, preview]),
      );
      expect(`${values.n} ${values.mine} ${values.total}`).toBe(text);
      expect([snapshot.frames.length, snapshot.frames.at(-1)[0]]).toEqual([
        modelAt(trace, step).frames.length,
        { name: "n", preview: values.n },
      ]);
    }
  });
  await fc.assert(property, { seed: 2, numRuns: 25 });
});
