import { setImmediate as settle } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { cacheRuns, Grader } from "../../src/classroom/grader.ts";
import { message } from "../../src/messages/message.ts";
import { latest } from "./class.ts";

const PASSED = { state: "passed" };
const LOST = { state: "interrupted", reason: message("run.lost") };

const studentsWith = (...sources) =>
  sources.map((source) => ({ attempts: new Map([["a", [latest(source)]]]) }));

/** A sandbox that runs two checks at once, in which "killer" loses every run that is under way. */
function markerInSandbox() {
  const running = new Set();
  const started = [];
  async function mark(_exercise, { code: source }, _student, signal) {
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
  vi.waitUntil(() => sources.every((source) => grader.findOutcome("a", latest(source))));

test("a sketch that takes the sandbox down spoils only its own cell", async () => {
  const { grader, started } = markerInSandbox();
  const sources = ["beside", "killer", "third", "fourth", "fifth"];
  grader.start(studentsWith(...sources));
  await finished(grader, sources);
  expect(sources.map((source) => grader.findOutcome("a", latest(source)))).toEqual([
    PASSED,
    LOST,
    PASSED,
    PASSED,
    PASSED,
  ]);
  expect(started).toEqual(["beside", "killer", ...sources]);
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
    attempts: new Map([
      ["a", [...(code ? [latest(code)] : []), { ...latest(passed), version: "passed" }]],
    ]),
  });
  grader.start([
    student("right", "needless"),
    student("killer", "old"),
    student(undefined, "reset"),
  ]);
  await finished(grader, ["right", "killer", "old", "reset"]);
  expect(started).not.toContain("needless");
});

test("the same text in another language is checked for itself", async () => {
  const grade = async (_id, { language }) => ({
    state: language === "python" ? "passed" : "failed",
  });
  const grader = new Grader(grade, 2, () => {});
  const attempts = [latest("f()"), latest("f()", "python")];
  grader.start([{ attempts: new Map([["a", attempts]]) }]);
  await vi.waitUntil(() => grader.findOutcome("a", attempts[1]));
  expect(attempts.map((each) => grader.findOutcome("a", each).state)).toEqual(["failed", "passed"]);
});

test("a student's sketches are checked in turn, and the next student waits for a free place", async () => {
  const students = ["Ann", "Bo", "Cy"].map((name) => ({
    name,
    attempts: new Map(["a", "b"].map((id) => [id, [latest(name)]])),
  }));
  const events = [];
  async function grade(id, _source, { name }) {
    events.push(`${name} ${id}`);
    await settle();
    events.push(`${name} ${id} done`);
    return PASSED;
  }
  const grader = new Grader(grade, 2, () => {});
  grader.start(students);
  grader.start(students);
  await vi.waitUntil(() => grader.findOutcome("b", latest("Cy")));
  expect(events.slice(0, 2)).toEqual(["Ann a", "Bo a"]);
  expect(events.filter((event) => !event.startsWith("Bo"))).toEqual(
    ["Ann a", "Ann b", "Cy a", "Cy b"].flatMap((event) => [event, `${event} done`]),
  );
});

test("stopping starts nothing more, and what was cut short is done on resuming", async () => {
  const { grader, started } = markerInSandbox();
  const sources = ["one", "two", "three"];
  grader.start(studentsWith(...sources));
  while (started.length < 2) await Promise.resolve();
  grader.stop();
  for (let turn = 0; turn < 5; turn++) await settle();
  expect([started, grader.findOutcome("a", latest("one"))]).toEqual([["one", "two"], undefined]);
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
