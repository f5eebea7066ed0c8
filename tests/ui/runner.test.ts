import { describe, expect, test, vi } from "vitest";
import { createStore } from "../workbook/store.ts";
import { openSession, runSession, when } from "./open-session.ts";

const ENDLESS = "while (true) {}";

/** Makes the next run ignore its signal, and give `trace` when the returned function is called. */
function delayNextRun(sandbox, trace) {
  let release;
  sandbox.intercept = () => {
    sandbox.intercept = undefined;
    return new Promise((resolve) => (release = resolve));
  };
  return async () => {
    release(trace);
    await vi.advanceTimersByTimeAsync(0);
  };
}

describe("running", () => {
  test("a sketch runs when it is opened, and the player stands at its end", async () => {
    const { runner, player, printed, finishRun, store } = openSession("print(6 * 7);");
    expect(runner.state.value).toBe("running");
    await finishRun();
    expect(printed()).toEqual(["42"]);
    expect([player.isAtEnd.value, player.direction.value]).toEqual([true, 0]);
    expect([...store.items.keys()]).toEqual([]);
  });

  test("quick edits make one run, of the last code", async () => {
    const { session, draft, sandbox, printed, finishRun } = await runSession("print(0);");
    for (const n of [1, 2, 3]) draft.edit(`print(${n});`);
    expect([session.isCurrent, sandbox.runs.length]).toEqual([false, 1]);
    await finishRun();
    expect([session.isCurrent, sandbox.runs.length]).toEqual([true, 2]);
    expect(printed()).toEqual(["3"]);
  });

  test("a run that an edit has made stale is aborted, and its late result is dropped", async () => {
    const { draft, runner, sandbox, printed, finishRun } = await runSession("print('old');");
    const release = delayNextRun(sandbox, runner.shown.value.trace);
    void runner.run();
    draft.edit("print('new');");
    expect(sandbox.runs[1].signal.aborted).toBe(true);
    await finishRun();
    await release();
    expect(printed()).toEqual(["new"]);
    expect(runner.latest.value.source).toBe("print('new');");
  });

  test("Stop ends an endless loop, keeps the picture, and the next edit runs", async () => {
    const { session, draft, runner, sandbox, printed, finishRun } = await runSession("print(1);");
    draft.edit(ENDLESS);
    const run = runner.run();
    expect(runner.isSlow.value).toBe(false);
    vi.advanceTimersByTime(200);
    expect(runner.isSlow.value).toBe(true);
    session.stop();
    await run;
    await expect(sandbox.runs[1].trace).rejects.toThrow();
    expect([runner.state.value, runner.isSlow.value, printed()]).toEqual(["stopped", false, ["1"]]);
    draft.edit("print(2);");
    await finishRun();
    expect(printed()).toEqual(["2"]);
  });

  test("Stop calls off a run that is due", async () => {
    const { session, draft, runner, sandbox } = await runSession("print(1);");
    draft.edit("print(2);");
    session.stop();
    vi.runAllTimers();
    expect([runner.state.value, sandbox.runs.length]).toEqual(["stopped", 1]);
  });

  test("with run-as-typed off, an edit waits for Run but a new seed does not", async () => {
    const { draft, runner, storage, printed, finishRun } = await runSession("print(1);");
    storage.changeSetting("run-as-typed", "off");
    draft.edit("print(2);");
    await finishRun();
    expect(printed()).toEqual(["1"]);
    await runner.run();
    expect(printed()).toEqual(["2"]);
    draft.setSeed(9);
    await finishRun();
    expect(runner.shown.value.inputs.seed).toBe(9);
  });

  test("nothing runs while an input method is composing", async () => {
    const { draft, typing, sandbox, printed, finishRun } = await runSession("print(1);");
    typing.isComposing.value = true;
    draft.edit("print('ni');");
    vi.runAllTimers();
    expect(sandbox.runs).toHaveLength(1);
    typing.isComposing.value = false;
    await finishRun();
    expect(printed()).toEqual(["ni"]);
  });

  test("a closed session runs nothing more", async () => {
    const { session, draft, runner, sandbox } = await runSession("print(1);");
    session.dispose();
    draft.edit("print(2);");
    await vi.runAllTimersAsync();
    expect([runner.isBusy, sandbox.runs.length]).toEqual([false, 1]);
  });
});

describe("errors", () => {
  test("a syntax error leaves the last picture on the stage", async () => {
    const { session, draft, runner, printed, finishRun } = await runSession("print(1);");
    draft.edit("print(1");
    await finishRun();
    expect(runner.latest.value.trace.status).toBe("error");
    expect([printed(), session.isCurrent]).toEqual([["1"], false]);
  });

  test("a crash is shown as far as it got, and the last good run is kept", async () => {
    const { draft, runner, printed, finishRun } = await runSession("print(1);");
    draft.edit("print(2);\nthrow new Error('no');");
    await finishRun();
    expect(printed()).toEqual(["2"]);
    expect(runner.shown.value.trace.problem.place.line).toBe(2);
    expect(runner.lastGood.value.source).toBe("print(1);");
  });

  test("an error is not reported until the student stops typing", async () => {
    const { draft, runner, typing } = await runSession("print(1);");
    typing.typeOn(1);
    draft.edit("print(1");
    await vi.advanceTimersByTimeAsync(1000);
    expect(runner.latest.value.trace.status).toBe("done");
    await vi.advanceTimersByTimeAsync(1000);
    expect(runner.latest.value.trace.status).toBe("error");
  });
});

describe("a sketch that may have killed its tab", () => {
  test("is not run on the next visit until the student asks", async () => {
    // All that a killed tab leaves is its store as it was in the middle of the run.
    const store = createStore([...openSession(ENDLESS).store.items]);
    const { runner, sandbox, printed, finishRun } = openSession("print(1);", { store });
    await finishRun();
    expect([runner.state.value, sandbox.runs.length]).toEqual(["held", 0]);
    await runner.run();
    expect(printed()).toEqual(["1"]);
  });

  test("runs after all if the other tab shows that it is alive", async () => {
    const first = openSession(ENDLESS);
    const second = openSession("print(1);", { store: first.store });
    expect(second.runner.state.value).toBe("due");
    first.storage.reportOutsideChange();
    second.storage.reportOutsideChange();
    await when(() => !second.runner.isBusy);
    expect(second.printed()).toEqual(["1"]);
  });
});

describe("playing", () => {
  const SQUARE = "forward(50);\nleft(90);\nforward(50);\nleft(90);";

  test("Run plays from the start to the end", async () => {
    const { runner, player } = await runSession(SQUARE);
    await runner.run("play");
    expect([player.step.value, player.direction.value]).toEqual([0, 1]);
    vi.runAllTimers();
    expect([player.isAtEnd.value, player.direction.value]).toEqual([true, 0]);
  });

  test.each([false, true])("stops at a breakpoint (reduced motion: %s)", async (matches) => {
    const { runner, player } = await runSession(SQUARE);
    vi.stubGlobal("matchMedia", () => ({ matches }));
    player.breakpoints.value = new Set([3]);
    await runner.run("play");
    expect(player.direction.value).toBe(matches ? 0 : 1);
    vi.runAllTimers();
    const { sites, steps } = player.trace.value;
    expect([sites[steps[player.step.value]].line, player.direction.value]).toEqual([3, 0]);
  });
});
