import { effect } from "@preact/signals";
import { onTestFinished, vi } from "vitest";
import { WorkStorage } from "../../src/ui/common/storage.ts";
import { Session } from "../../src/ui/session/session.ts";
import { host } from "../support/sketch.ts";
import { createStore } from "../workbook/store.ts";

const FRAME_MILLISECONDS = 16;

/** Until the test ends, it moves the clock itself, and animation frames follow that clock. */
function fakeTheClock() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date", "performance"] });
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
  vi.stubGlobal("cancelAnimationFrame", clearTimeout);
  vi.stubGlobal("requestAnimationFrame", (callback) =>
    setTimeout(() => callback(performance.now()), FRAME_MILLISECONDS),
  );
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
}

/** Resolves when `isSo`, which reads signals, becomes true. The clock stands still meanwhile. */
export function when(isSo) {
  return new Promise((resolve) => {
    effect(function () {
      if (!isSo()) return;
      resolve();
      this.dispose();
    });
  });
}

/** The Node host, with lists of what was asked of it. `intercept` can stand in for a run. */
function createSandbox() {
  const sandbox = {
    runs: [],
    inspections: [],
    intercept: undefined,
    host(request, options) {
      const trace = sandbox.intercept?.(request, options) ?? host(request, options);
      const list = request.watch ? sandbox.inspections : sandbox.runs;
      list.push({ request, signal: options.signal, owner: options.owner, trace });
      return trace;
    },
    expectRun() {},
    withWarmHost: (work) => work(sandbox.host),
  };
  return sandbox;
}

/** Opens an example, or whatever `activity` makes of it. Sessions that share a `store` are tabs. */
export function openSession(
  code,
  { store = createStore(), language = "typescript", activity, loadCheck } = {},
) {
  if (!vi.isFakeTimers()) fakeTheClock();
  const storage = new WorkStorage("course", () => store);
  const sandbox = createSandbox();
  const session = new Session(
    {
      type: "example",
      id: "sketch",
      title: "",
      code: { [language]: code },
      inputs: {},
      ...activity,
    },
    language,
    { storage, sandbox, loadCheck },
  );
  onTestFinished(() => session.dispose());
  const { runner, inspector } = session;

  /** Lets the pause after an edit pass, and waits for the result. */
  async function finishRun() {
    while (runner.state.value === "due") vi.advanceTimersToNextTimer();
    await when(() => !runner.isBusy);
  }

  /** The inspector's snapshot of the player's step, which it takes after the next frame. */
  async function snapshot() {
    await vi.advanceTimersByTimeAsync(2 * FRAME_MILLISECONDS);
    await when(() => !inspector.isBehind.value);
    return inspector.snapshot.value;
  }

  const printed = () => runner.shown.value.trace.output.map(({ text }) => text);
  const { player } = runner;
  return { ...session, session, player, store, storage, sandbox, finishRun, snapshot, printed };
}

/** Opens a session and waits for its first run. */
export async function runSession(code, options?) {
  const opened = openSession(code, options);
  await opened.finishRun();
  return opened;
}
