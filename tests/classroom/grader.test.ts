import { setImmediate as settle } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { cacheRuns, Grader } from "../../src/classroom/grader.ts";
import { message } from "../../src/messages/message.ts";

const PASSED = { state: "passed" };
const LOST = { state: "interrupted", reason: message("run.lost") };

const studentsWith = (...sources) =>
  sources.map((source) => ({ code: new Map([["a", source]]), passedCode: new Map() }));

/** A sandbox that runs two checks at once, in which "killer" loses every run that is under way. */
function markerInSandbox() {
  const running = new Set();
  const started = [];
  async function mark(_exercise, source, signal) {
    const run = { outcome: PASSED };
    running.add(run);
    started.push(source);
    await Promise.resolve();
    if (source === "killer") for (const each of running) each.outcome = LOST;
    await settle();
    running.delete(run);
    signal.throwIfAborted();
    return run.outcome;
  }
  return { grader: new Grader(mark, 2, () => {}), started };
}

const finished = (grader, sources) =>
  vi.waitUntil(() => sources.every((source) => grader.findOutcome("a", source)));

test("a sketch that takes the sandbox down spoils only its own cell", async () => {
  const { grader, started } = markerInSandbox();
  const sources = ["beside", "killer", "third", "fourth", "fifth"];
  grader.start(studentsWith(...sources));
  await finished(grader, sources);
  expect(sources.map((source) => grader.findOutcome("a", source))).toEqual([
    PASSED,
    LOST,
    PASSED,
    PASSED,
    PASSED,
  ]);
  expect(started).toEqual([...sources, "beside", "killer"]);
});

test("trying again repeats only the checks that gave no verdict", async () => {
  const { grader, started } = markerInSandbox();
  const sources = ["right", "killer"];
  grader.start(studentsWith(...sources));
  await finished(grader, sources);
  started.length = 0;
  grader.forgetUnjudged();
  grader.start(studentsWith(...sources));
  await finished(grader, sources);
  expect(started).toEqual(["killer", "killer"]);
});

test("the same code is checked once, across batches too", async () => {
  const { grader, started } = markerInSandbox();
  grader.start(studentsWith("same", "same"));
  grader.start(studentsWith("same", "other"));
  await finished(grader, ["same", "other"]);
  expect(started).toEqual(["same", "other"]);
});

test("the version that passed is checked again only where the latest does not pass", async () => {
  const { grader, started } = markerInSandbox();
  const student = (code, passed) => ({
    code: new Map(code && [["a", code]]),
    passedCode: new Map([["a", passed]]),
  });
  grader.start([
    student("right", "needless"),
    student("killer", "old"),
    student(undefined, "reset"),
  ]);
  await finished(grader, ["right", "killer", "old", "reset"]);
  expect(started).not.toContain("needless");
});

test("stopping starts nothing more, and what was cut short is done on resuming", async () => {
  const { grader, started } = markerInSandbox();
  const sources = ["one", "two", "three"];
  grader.start(studentsWith(...sources));
  while (started.length < 2) await Promise.resolve();
  grader.stop();
  for (let turn = 0; turn < 5; turn++) await settle();
  expect([started, grader.findOutcome("a", "one")]).toEqual([["one", "two"], undefined]);
  grader.start(studentsWith(...sources));
  await finished(grader, sources);
});

test("a solution runs once for each case, unless its run was lost", async () => {
  const solution = vi
    .fn(async ({ seed }) => ({ seed, readings: [] }))
    .mockResolvedValueOnce({ problem: {} });
  const shared = cacheRuns(solution);
  const traces = [];
  for (const seed of [1, 1, 1, 2]) traces.push(await shared({ seed }));
  expect(traces).toEqual([{ problem: {} }, ...[1, 1, 2].map((seed) => ({ seed, readings: [] }))]);
  expect(solution).toHaveBeenCalledTimes(3);
});
