import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { NoVerdict } from "../../src/checks/verdict.ts";
import { CHECK_LIMITS, loadCheck } from "../../src/course/check/load.ts";
import { message } from "../../src/messages/message.ts";
import { emptyTrace } from "../../src/trace/trace.ts";
import { checkThat, courseWith } from "./own-course.ts";

CHECK_LIMITS.seconds = 1;

const load = (body) =>
  loadCheck(join(courseWith({ "polygon/check.ts": checkThat(body) }), "01-shapes/polygon"));
const blank = async () => emptyTrace();
const MET = { goals: [{ title: { en: "Goal" }, state: "met" }] };

test("the time that a sketch takes is not the check's", async () => {
  const check = await load("await run();");
  expect(await check.judge(() => setTimeout(1500, emptyTrace()), blank)).toEqual(MET);
});

test("a pause of the process is not the check's time either", async () => {
  const check = await load("await run(); await new Promise((done) => setTimeout(done, 1900));");
  async function pausing() {
    const pause = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1800);
    setImmediate(pause);
    return emptyTrace();
  }
  expect(await check.judge(pausing, blank)).toEqual(MET);
});

test("a check that was stopped leaves the next one unharmed", async () => {
  const [endless, sound] = [await load("for (;;);"), await load("await run();")];
  await expect(endless.judge(blank, blank)).rejects.toThrow(/check.ts: .*“Goal” does not end/);
  expect(await sound.judge(blank, blank)).toEqual(MET);
});

test("a run that is cut off gives no verdict, even if the check catches it", async () => {
  const check = await load("await run().catch(() => {});");
  const lost = async () => emptyTrace("limit", { message: message("run.lost") });
  await expect(check.judge(lost, blank)).rejects.toThrow(NoVerdict);
});

test("a failure comes with the picture of the case that showed it", async () => {
  const check = await load(`const [first] = await Promise.all([run({ seed: 0 }), run({ seed: 1 })]);
    first.fail({ en: "No" }, { cells: [[1, 2]] });`);
  const traces = [emptyTrace(), emptyTrace()];
  const student = ({ seed }) => setTimeout(seed === 0 ? 50 : 0, traces[seed]);
  const { failure, picture } = await check.judge(student, blank);
  expect(failure).toEqual({
    message: { en: "No" },
    inputs: { seed: 0 },
    spots: { cells: [[1, 2]] },
  });
  expect(picture).toBe(traces[0]);
});
