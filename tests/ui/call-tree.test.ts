import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { TOP } from "../../src/trace/call-tree.ts";
import { atStep } from "../../src/trace/position.ts";
import { isSameAnswer } from "../../src/trace/prediction.ts";
import { foldAround } from "../../src/ui/call-tree/fold.ts";
import { layOut } from "../../src/ui/call-tree/layout.ts";
import { callsIn } from "../support/calls.ts";
import { runSession, when } from "./open-session.ts";

const FIB = "function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }";
const logsOf = ({ inspections }) =>
  inspections.filter(({ request }) => request.watch.calls === "all");

test("a sketch that draws is not run for its tree until that is opened", async () => {
  const { calls, sandbox, snapshot } = await runSession(`${FIB} forward(fib(5));`);
  await snapshot();
  expect([calls.view.value, logsOf(sandbox).length]).toEqual(["picture", 0]);
  for (const view of ["tree", "picture", "tree"]) {
    calls.chosenView.value = view;
    await when(() => !calls.isLoading.value);
  }
  expect([calls.counts.value.repeats, logsOf(sandbox).length]).toEqual([9, 1]);
});

test("the tree comes first where there are calls and nothing is drawn", async () => {
  const { calls, draft, finishRun } = await runSession("print(1);");
  const views = [calls.view.value];
  for (const ending of ["print(fib(3));", "forward(fib(3));", "fib(3); nothing(); forward(1);"]) {
    draft.edit(`${FIB} ${ending}`);
    await finishRun();
    views.push(calls.view.value);
  }
  expect(views).toEqual(["picture", "tree", "picture", "picture"]);
});

test("going to a call stops where it begins, and then where it ends", async () => {
  const { calls, player } = await runSession(`${FIB} fib(5);`);
  const { start, end } = calls.tree.value;
  calls.goTo(1);
  expect([player.step.value, calls.focus.value]).toEqual([start[1], 1]);
  calls.goTo(1);
  expect(player.step.value).toBe(end[1]);
  calls.browse(3);
  expect([player.step.value, calls.focus.value]).toEqual([end[1], 3]);
  player.seek(atStep(player.trace.value, start[9]));
  expect(calls.focus.value).toBe(9);
});

const SHAPES = [
  `${FIB} fib(14);`,
  "function down(n) { if (n) down(n - 1); } down(500); down(3);",
  "function wide(n) { if (n) for (let i = 0; i < 30; i++) wide(n - 1); } for (let i = 0; i < 3; i++) wide(2);",
];
const ROOM = { levels: 8, children: 5, calls: 40 };
const flatten = (item) => [item, ...item.children.flatMap(flatten)];

test.each(SHAPES)(
  "a folded tree shows its focus, and counts each call once: %s",
  async (source) => {
    const { tree } = await callsIn("typescript", source);
    const count = tree.start.length;
    const property = fc.property(
      fc.integer({ min: TOP, max: count - 1 }),
      fc.nat(30),
      (focus, more) => {
        const items = flatten(foldAround(tree, count, focus, ROOM).unfold(more));
        const below = items.filter(
          ({ kind, call }) => kind === "fold" || (kind === "call" && call !== TOP),
        );
        const [first] = below;
        let next = first.kind === "fold" ? first.from : first.call;
        for (const item of below) {
          expect(item.kind === "fold" ? item.from : item.call).toBe(next);
          next = item.kind === "fold" ? item.to : next + 1;
        }
        expect(next).toBe(items[0].kind === "above" ? tree.after[first.call] : count);
        expect(
          focus === TOP || below.some(({ kind, call }) => kind === "call" && call === focus),
        ).toBe(true);
        expect(items.length).toBeLessThan(150);
      },
    );
    fc.assert(property, { seed: 3, numRuns: 60 });
  },
);

test("a tree unfolds as far as its width allows, and no boxes overlap", async () => {
  const found = await callsIn("typescript", `${FIB} fib(9);`);
  const calls = { ...found, known: found.calls.length };
  const layouts = [500, 1500, 9000].map((width) =>
    layOut(calls, TOP, { ...ROOM, calls: 200 }, width),
  );
  const shown = layouts.map(({ boxes }) => boxes.filter(({ item }) => item.kind === "call").length);
  expect(layouts[0].width).toBeLessThanOrEqual(500);
  expect(shown[0]).toBeLessThan(shown[1]);
  expect(shown[2]).toBe(109);
  const overlap = (a, b) => a !== b && a.y === b.y && Math.abs(a.x - b.x) < (a.width + b.width) / 2;
  for (const { boxes } of layouts)
    expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
});

const LOUD = `function fib(n) { if (n < 2) { print("leaf", n); return n; } return fib(n - 1) + fib(n - 2); }
  print(fib(4));`;

test.each([
  ["return", 2, "2", "3", 2],
  ["call", 5, "fib(0)", "fib(1)", 4],
  ["print", 2, "leaf 0", "leaf 1", 4],
  ["print", 6, "3", "2", 9],
])("a prediction asks about %s %i", async (about, number, right, wrong, known) => {
  const activity = { type: "prediction", question: { about, number } };
  const { quiz, calls, player } = await runSession(LOUD, { activity });
  await when(() => quiz.rightAnswer.value !== undefined);
  for (const guess of [wrong, right]) {
    quiz.ask();
    await vi.advanceTimersByTimeAsync(60_000);
    expect([quiz.isWaiting.value, calls.known.value]).toEqual([true, known]);
    const pausedAt = player.step.value;
    quiz.answer(guess);
    await vi.advanceTimersByTimeAsync(60_000);
    expect([quiz.isRight.value, player.step.value > pausedAt]).toEqual([guess === right, true]);
  }
});

test.each([
  ["[1,2]", "[1, 2]", "return", true],
  ["(1, 2)", "[1, 2]", "return", true],
  ["(1)", "(1,)", "return", true],
  ["true", "True", "return", true],
  ["abc", "'abc'", "return", true],
  ["2", "2.0", "return", true],
  ["2.0", "2", "return", true],
  ["33.33", "33.333333333333336", "return", true],
  ["ｆｉｂ（３）", "fib(3)", "call", true],
  ["3, 'A'", `hanoi(3, "A")`, "call", true],
  ["33", "33.333333333333336", "return", false],
  ["1000.6", "1000.5", "return", false],
  ["3628801", "3628800", "return", false],
  ["12", "1 2", "print", false],
  ["ABC", "abc", "return", false],
  ["3", "-3", "return", false],
  ["[2, 1]", "[1, 2]", "return", false],
  ["odd(3)", "even(3)", "call", false],
  ["3", "fib(3)", "print", false],
  ...["24.", "return 24", "It returns 24.", "f(4) = 24", "24 lines"].map((it) => [
    it,
    "24",
    "return",
    true,
  ]),
  ...["out1", "Out, 1", '"out 1".'].map((it) => [it, "out 1", "print", true]),
  ["Hop( -1", "hop(-1)", "call", true],
  ["24 or 25", "24", "return", false],
  ["f(24) = 4", "24", "return", false],
  ["Ab", '"ab"', "return", false],
])("the guess %s at %s (%s) is %s", (guess, answer, about, isRight) => {
  expect(isSameAnswer(guess, answer, about)).toBe(isRight);
});
