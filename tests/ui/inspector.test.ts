import { expect, test, vi } from "vitest";
import { START } from "../../src/trace/position.ts";
import { runSession } from "./open-session.ts";

const sumTo = (n) => `function sum(n) {
  if (n === 0) {
    return 0;
  }
  return n + sum(n - 1);
}
const list = [4, 5];
const total = sum(${n});`;

function valuesOf(variables) {
  return Object.fromEntries(variables.map(({ name, preview }) => [name, preview]));
}

/** Plays to the line that ends the recursion. */
async function openAtBaseCase(n) {
  const opened = await runSession(sumTo(n));
  opened.player.breakpoints.value = new Set([3]);
  vi.stubGlobal("matchMedia", () => ({ matches: true }));
  opened.player.replay();
  return opened;
}

test("stepping forward and back shows the variables as they were", async () => {
  const { player, inspector, snapshot } = await runSession("let n = 1;\nn = 2;\nn = 3;");
  const read = async () => valuesOf((await snapshot()).globals).n;
  expect(await read()).toBe("3");
  player.seek(START);
  player.stride("line", 1);
  expect(inspector.isBehind.value).toBe(true);
  expect(await read()).toBe("1");
  player.stride("line", 1);
  expect(await read()).toBe("2");
  player.stride("line", -1);
  expect(await read()).toBe("1");
});

test("steps in quick succession cost one run", async () => {
  const { player, sandbox, snapshot } = await runSession(sumTo(3));
  await snapshot();
  const before = sandbox.inspections.length;
  for (let i = 0; i < 5; i++) player.stride("line", -1);
  await snapshot();
  expect(sandbox.inspections.slice(before).map(({ request }) => request.watch.stopAt)).toEqual([
    player.step.value,
  ]);
});

test("each open call has its arguments, and the chosen call's locals are shown", async () => {
  const { inspector, snapshot } = await openAtBaseCase(2);
  expect(valuesOf((await snapshot()).locals)).toEqual({ n: "0" });
  const [, ...calls] = inspector.stack.value.inner;
  expect(calls.map((call) => inspector.findCall(call.start).args)).toEqual([["2"], ["1"], ["0"]]);
  inspector.choose(calls[0]);
  expect(valuesOf((await snapshot()).locals)).toEqual({ n: "2" });
});

test("a deep stack is folded in the middle, and unfolds", async () => {
  const { inspector, player } = await openAtBaseCase(100);
  const sizes = ({ outer, folded, inner }) => [outer.length, folded, inner.length];
  expect(player.frames.value).toHaveLength(102);
  expect(sizes(inspector.stack.value)).toEqual([3, 87, 12]);
  inspector.unfold();
  expect(sizes(inspector.stack.value)).toEqual([3, 37, 62]);
  inspector.unfold();
  expect(sizes(inspector.stack.value)).toEqual([0, 0, 102]);
});

test("a list opens into its items, and closes", async () => {
  const { inspector, snapshot } = await runSession(sumTo(1));
  const list = async () => (await snapshot()).globals.find(({ name }) => name === "list");
  const { path } = await list();
  inspector.toggle("opened", path);
  expect((await list()).parts.map(({ preview }) => preview)).toEqual(["4", "5"]);
  inspector.toggle("opened", path);
  expect((await list()).parts).toBeUndefined();
});

test("a snapshot of old code is called off when a new run is shown", async () => {
  const { draft, sandbox, finishRun, snapshot } = await runSession("const n = 1;");
  sandbox.intercept = (_request, { signal }) =>
    new Promise((_resolve, reject) => signal.addEventListener("abort", reject));
  await vi.advanceTimersByTimeAsync(100);
  const stale = sandbox.inspections.at(-1);
  expect([stale.request.watch.stopAt, stale.signal.aborted]).toEqual([1, false]);
  sandbox.intercept = undefined;
  draft.edit("const n = 2;");
  await finishRun();
  expect(stale.signal.aborted).toBe(true);
  expect(valuesOf((await snapshot()).globals)).toEqual({ n: "2" });
});

test("a prediction holds the player before the move until the student guesses", async () => {
  const code = `const { size, x0, y0 } = makeBoard(2, 2);
    penup(); goto(x0, y0); pendown();
    goto(x0 + size, y0);
    goto(x0 + size, y0 - size);`;
  const { quiz, player } = await runSession(code, {
    activity: { type: "prediction", question: { about: "move", number: 2 } },
  });
  player.seek({ step: Infinity, ink: Infinity });
  expect([quiz.isWaiting.value, player.isAtEnd.value]).toEqual([true, false]);
  quiz.answer([0, 0]);
  expect([quiz.isWaiting.value, quiz.isRight.value]).toEqual([false, false]);
  quiz.ask();
  vi.runAllTimers();
  quiz.answer([1, 1]);
  expect(quiz.isRight.value).toBe(true);
});

test("variables are known to be those of an earlier run until the new run's have come", async () => {
  const { runner, inspector, snapshot } = await runSession("let n = 1;");
  await snapshot();
  expect(inspector.isOfEarlierRun.value).toBe(false);
  await runner.run();
  expect(inspector.isOfEarlierRun.value).toBe(true);
  await snapshot();
  expect(inspector.isOfEarlierRun.value).toBe(false);
});
