import { afterEach, describe, expect, test, vi } from "vitest";
import { judge } from "../../src/checks/judge.ts";
import { NoVerdict } from "../../src/checks/verdict.ts";
import { message } from "../../src/messages/message.ts";
import { prepareSketch } from "../../src/languages/sketch.ts";
import { WorkerLink } from "../../src/hosts/worker-link.ts";
import { LIMITS } from "../../src/trace/limits.ts";
import { emptyTrace } from "../../src/trace/trace.ts";
import { createNodeHost } from "../../src/hosts/node.ts";
import runtimes from "virtual:runtimes";
import { sketchOf } from "../support/sketch.ts";

describe("a worker", () => {
  afterEach(() => vi.useRealTimers());

  function ask() {
    vi.useFakeTimers();
    const port = { postMessage() {} };
    const [progress, replies] = [[], []];
    new WorkerLink(port, () => {})
      .ask({}, { onProgress: (steps) => progress.push(steps) })
      .then((reply) => replies.push(reply));
    return { say: (data) => port.onmessage({ data }), progress, replies };
  }

  test("that reports progress is waited for, however long it takes", async () => {
    const { say, progress, replies } = ask();
    for (const steps of [1, 2, 3]) {
      await vi.advanceTimersByTimeAsync((LIMITS.stalledSeconds - 1) * 1000);
      say({ progress: steps });
    }
    say("trace");
    await vi.advanceTimersByTimeAsync(0);
    expect([progress, replies]).toEqual([[1, 2, 3], [{ data: "trace", ahead: {} }]]);
  });

  test("is not blamed for a sleep of the computer, but is given up when it stays silent", async () => {
    const { replies } = ask();
    vi.setSystemTime(Date.now() + 3_600_000);
    await vi.advanceTimersByTimeAsync(1000);
    expect(replies).toEqual([]);
    await vi.advanceTimersByTimeAsync(LIMITS.stalledSeconds * 1000);
    expect(replies[0].why.key).toBe("limit.stuck");
  });
});

describe("on a computer where each look at the clock takes an hour", () => {
  const host = createNodeHost({
    typescript: `(Date.now = ((now) => () => (now += 3_600_000))(0), ${runtimes.typescript})`,
  });
  const counting = (n) => `forward(9); let n = 0;\nwhile (n < ${n}) n++;\nprint(n);`;

  test("a short run finishes", async () => {
    expect((await prepareSketch(host, "typescript", counting(1e4))()).status).toBe("done");
  });

  test("a long run that is watched reports its steps and finishes", async () => {
    const progress = [];
    const trace = await prepareSketch(host, "typescript", counting(1e6), {
      onProgress: (n) => progress.push(n),
    })();
    expect(trace.output[0].text).toBe("1000000");
    expect(progress.length).toBeGreaterThan(LIMITS.unattendedSeconds);
    expect(progress.at(-1)).toBeGreaterThan(1e6);
  });

  test("a long run that nobody watches keeps its drawing, and gets no verdict", async () => {
    const sketch = prepareSketch(host, "typescript", counting(1e6));
    const { problem, marks } = await sketch();
    expect([problem.message.key, problem.place.line]).toEqual(["limit.clock", 2]);
    expect([...marks.x]).toContain(9);
    await expect(
      judge(
        checkThat(({ run }) => run()),
        sketch,
        sketch,
      ),
    ).rejects.toThrow(NoVerdict);
  });

  test("nor does a long call from a check", async () => {
    const sketch = prepareSketch(host, "typescript", `function f() { ${counting(1e6)} }`);
    const check = checkThat(async ({ run }) => (await run({}, [{ call: "f", args: [] }])).values);
    await expect(judge(check, sketch, sketch)).rejects.toThrow(NoVerdict);
  });
});

function checkThat(test) {
  return { goals: [{ title: { en: "" }, test }] };
}

function cutOff(key, times) {
  const sketch = sketchOf("forward(9);");
  return async (...args) =>
    times-- > 0 ? emptyTrace("limit", { message: message(key, { limit: 1 }) }) : sketch(...args);
}

describe.each(["run.lost", "limit.stuck"])("a run that ends in %s", (key) => {
  const both = checkThat(async ({ run, reference }) => [await run(), await reference()]);

  test("is tried again", async () => {
    expect(await judge(both, cutOff(key, 1), cutOff(key, 1))).toEqual({
      goals: [{ title: { en: "" }, state: "met" }],
    });
  });

  test("twice gives no verdict, even if the check catches errors", async () => {
    await expect(judge(both, cutOff(key, 2), cutOff(key, 0))).rejects.toThrow(NoVerdict);
    await expect(judge(both, cutOff(key, 0), cutOff(key, 2))).rejects.toThrow(NoVerdict);
    const catching = checkThat(({ run }) => run().catch(() => {}));
    await expect(judge(catching, cutOff(key, 2), cutOff(key, 0))).rejects.toThrow(NoVerdict);
  });
});
