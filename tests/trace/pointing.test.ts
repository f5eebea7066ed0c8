import { expect, test } from "vitest";
import { findClickedMark, marksAt } from "../../src/trace/hit.ts";
import { createLineCounter, findStoppingLine, marksOfLine } from "../../src/trace/lines.ts";
import { findDivergence } from "../../src/trace/moves.ts";
import { afterMark, atEnd } from "../../src/trace/position.ts";
import { Mark } from "../../src/trace/trace.ts";
import { turtlesAt } from "../../src/trace/turtles.ts";
import { run } from "../support/sketch.ts";

const linesDrawnAt = (trace, point, count = trace.marks.kind.length) =>
  marksAt(trace, count, point, 1).map(
    (mark) => trace.sites[trace.steps[trace.marks.step[mark]]].line,
  );

test("a point leads to the topmost stroke, and to each time that it was drawn", async () => {
  const trace = await run(`pensize(10); forward(100);
    backward(100);
    pencolor("red"); forward(30);`);
  expect(linesDrawnAt(trace, [60, 4])).toEqual([1, 2]);
  expect(linesDrawnAt(trace, [10, 0])).toEqual([3]);
  expect(linesDrawnAt(trace, [60, 8])).toEqual([]);
});

test("a repainted square leads first to the paint that shows, then round the others", async () => {
  const trace = await run(`makeBoard(1, 2);
    paint(0, 0, "red");
    paint(0, 0, "blue"); paint(0, 1);
    paint(0, 0, "gold");`);
  const click = (position) => afterMark(trace, findClickedMark(trace, position, [-100, 0], 1));
  const lineOf = ({ step }) => trace.sites[trace.steps[step]].line;
  const clicks = [click(atEnd(trace))];
  while (clicks.length < 4) clicks.push(click(clicks.at(-1)));
  expect(clicks.map(lineOf)).toEqual([4, 2, 3, 4]);
  expect(lineOf(click(afterMark(trace, clicks[2].ink)))).toBe(3);
});

test("a breakpoint on a line with no step goes to one that can stop", async () => {
  const lines = [
    "function f(n) {",
    "  if (n > 0) {",
    "    f(n - 1);",
    "  } else {",
    "    print(n);",
    "  }",
    "}",
    "// twice",
    "for (const n of [1, 2]) {",
    "  f(n);",
    "}",
    "",
  ];
  const { sites } = await run(lines.join("\n"));
  const stops = lines.map((text, i) => {
    const to = lines.slice(0, i + 1).join("\n").length;
    return findStoppingLine(sites, { number: i + 1, from: to - text.length, to });
  });
  expect(stops).toEqual([1, 2, 3, 5, 5, 2, 1, 9, 9, 10, 9, 10]);
});

test("a fill can be pointed at, and cleared ink cannot", async () => {
  const trace = await run(`begin_fill(); circle(50);
    end_fill();
    clear();`);
  expect(linesDrawnAt(trace, [0, 50], trace.marks.kind.indexOf(Mark.Clear))).toEqual([2]);
  expect(linesDrawnAt(trace, [0, 50])).toEqual([]);
});

test("a line owns the strokes of the calls it makes, and a header those of its function", async () => {
  const trace = await run(`function hook(x) {
    goto(x, 1);
    goto(x + 1, 1);
  }
  hook(10);
  goto(20, 1);
  hook(30);
  print("nothing");`);
  const endsOf = (line) =>
    [...marksOfLine(trace, line)].flatMap((isMade, mark) =>
      isMade && trace.marks.kind[mark] === Mark.Line ? trace.marks.x[mark] : [],
    );
  expect([1, 2, 5, 6, 8].map(endsOf)).toEqual([[10, 11, 30, 31], [10, 30], [10, 11], [20], []]);
});

test("a loop's line counts its rounds, and a line of several statements counts once", async () => {
  const trace = await run(`for (let i = 0; i < 3; i++) {
    forward(1); left(1);
    if (i > 5)
      print(i);
  }
  for (const i of [1, 2]) print(i);`);
  const counts = createLineCounter(trace)(trace.steps.length);
  expect(Object.fromEntries(counts)).toEqual({ 1: 3, 2: 3, 3: 3, 6: 2 });
});

test("two runs part at the first line that differs, however the lines were made", async () => {
  const ours = await run("forward(10); left(90); forward(10); forward(5);");
  const partingWith = async (source) => findDivergence(ours, await run(source));
  expect(await partingWith("goto(10, 0); goto(10, 10); goto(10, 15);")).toBeUndefined();
  expect(await partingWith("goto(10, 0); goto(10, -10); goto(10, 15);")).toBe(1);
  expect(await partingWith("goto(10, 0); goto(10, 10);")).toBe(2);
});

test("each turtle is where it last was, and part of the way along a move under way", async () => {
  const trace = await run("const other = new Turtle(); other.goto(0, 50); forward(100);");
  const placesAt = (ink) => turtlesAt(trace, ink).map(({ pose }) => [pose.x, pose.y]);
  expect(placesAt(trace.marks.kind.length - 0.75)).toEqual([
    [25, 0],
    [0, 50],
  ]);
  expect(placesAt(0)).toEqual([]);
});
