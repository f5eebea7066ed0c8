import { expect, test } from "vitest";
import { isSound } from "../../src/hosts/soundness.ts";
import { segmentsOf } from "../../src/trace/ink.ts";
import { scheduleOf } from "../../src/trace/schedule.ts";
import { traceOf } from "../turtle/recording.ts";

const durationOf = (draw) => scheduleOf(traceOf(draw)).duration;

test.each([
  ["a short drawing", 1, 0.5, 0.5],
  ["a drawing that is hurried", 2000, 2, 2],
  ["a drawing, but not for an hour", 1, 3600, 3],
])("a sleep pauses %s", (_, lines, seconds, paused) => {
  const sleeping = (time) => (tt, sleep) => {
    for (let i = 0; i < lines; i++) tt.forward(100);
    sleep(time);
  };
  expect(durationOf(sleeping(seconds)) - durationOf(sleeping(0))).toBeCloseTo(paused);
});

test("with the tracer off, a sleep holds the frame of the last update", () => {
  const trace = traceOf((tt, sleep) => {
    tt.tracer(0);
    for (const length of [10, 20]) {
      tt.forward(length);
      tt.update();
      tt.clear();
      sleep(1);
    }
  });
  const { positionAt } = scheduleOf(trace);
  const shownAt = (time) => segmentsOf(trace, Math.floor(positionAt(time).ink)).map(({ to }) => to);
  expect([0.5, 1.5, 2.5].map(shownAt)).toEqual([[[10, 0]], [[30, 0]], []]);
  expect(isSound(trace, "")).toBe(true);
});

test("an endless loop of sleeps ends, and is not said to draw too much", () => {
  const { problem } = traceOf((_tt, sleep) => {
    for (;;) sleep(1);
  });
  expect(problem.message.key).toBe("limit.work");
});
