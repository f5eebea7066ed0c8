// What undo, shapes and a sketch's own coordinates do to a real run's picture and verdict.
import { describe, expect, test } from "vitest";
import { judge } from "../../src/checks/judge.ts";
import { samePictureCheck } from "../../src/checks/vocabulary.ts";
import { boundsOf } from "../../src/picture/bounds.ts";
import { toSvg } from "../../src/picture/svg.ts";
import { segmentsOf } from "../../src/trace/ink.ts";
import { atStep } from "../../src/trace/position.ts";
import { Mark } from "../../src/trace/trace.ts";
import { turtlesAt } from "../../src/trace/turtles.ts";
import { run, sketchOf } from "../support/sketch.ts";
import { traceOf } from "./recording.ts";

describe("undone ink", () => {
  test("comes and goes on the timeline", async () => {
    const trace = await run("forward(10);\nforward(20);\nundo();\nundo();\nforward(5);");
    const endsBefore = (step) => segmentsOf(trace, atStep(trace, step).ink).map(({ to }) => to[0]);
    expect([0, 1, 2, 3, 4, 5].map(endsBefore)).toEqual([[], [10], [10, 30], [10], [], [5]]);
  });

  test("is not exported", async () => {
    const undone = await run(`forward(50); begin_fill(); circle(30); end_fill(); dot(9); stamp();
      write("gone"); while (undobufferentries() > 1) undo();`);
    expect(toSvg(undone)).toBe(toSvg(await run("forward(50);")));
  });

  test("is only ever the turtle's own", () => {
    const trace = traceOf((tt) => {
      tt.forward(10);
      const twin = tt.clone();
      twin.forward(20);
      tt.Turtle({ undobuffersize: 0 }).back(5);
      for (const turtle of [twin, twin, tt.turtles()[2]]) turtle.undo();
    });
    expect(segmentsOf(trace).map(({ to }) => to[0])).toEqual([10, -5]);
  });
});

const KITE = "[[0, 12], [-6, 0], [0, -20], [9, 2]]";
const kite = (name, points = KITE) => `addshape("${name}", ${points}); shape("${name}"); stamp();`;

test.each([
  [true, "forward(50);", "forward(50); left(90); forward(9); undo();"],
  [false, "forward(50); left(90); forward(9);", "forward(50); left(90); forward(9); undo();"],
  [true, "goto(290, 290);", "setworldcoordinates(-1, -1, 1, 1); goto(1, 1);"],
  [true, "left(90); stamp();", "shapesize(1); tilt(90); stamp();"],
  [false, "stamp();", "tilt(90); stamp();"],
  [false, "shapesize(2); stamp();", "shapesize(3); stamp();"],
  [false, "shapesize(2, 3); stamp();", "shapesize(3, 2); stamp();"],
  [
    true,
    'shape("circle"); shapesize(2); stamp();',
    'shape("circle"); shapesize(2); lt(7); stamp();',
  ],
  [
    true,
    'shape("square"); shapesize(2, 3); stamp();',
    'shape("square"); shapesize(3, 2); lt(90); stamp();',
  ],
  [true, kite("mine"), kite("yours")],
  [false, kite("mine"), kite("mine", "[[0, 12], [-6, 0], [0, -20], [29, 2]]")],
])("a check's verdict is %s where %j is wanted and %j drawn", async (passes, wanted, drawn) => {
  const { failure } = await judge(samePictureCheck([{}]), sketchOf(drawn), sketchOf(wanted));
  expect(failure === undefined).toBe(passes);
});

test("a compound Shape reaches the export in its own colours", async () => {
  const trace = await run(`const flag = new Shape("compound");
    flag.addcomponent([[0, 0], [0, 10], [5, 10]], "red");
    flag.addcomponent([[0, 0], [0, -10], [5, 0]], "blue", { outline: "lime" });
    register_shape("flag", flag);
    register_shape({ name: "kite", shape: Shape("polygon", ${KITE}) });
    Turtle("flag", { visible: false }).stamp();
    shape("kite"); shapesize({ stretch_len: 2, outline: 4 }); stamp(); hideturtle();`);
  const svg = toSvg(trace);
  expect(svg).toContain('d="M0 0 10 0 10 5" fill="#ff0000"');
  expect(svg).toContain('d="M0 0 -10 0 0 5 0 0" stroke="#00ff00" stroke-width="1"');
  expect(svg).toContain('d="M24 0 0 -6 -40 0 4 9 24 0" stroke="#000000" stroke-width="4"');
});

test.each([
  ["shapesize(2);", true],
  ["shapesize(2); hideturtle();", false],
  ["", false],
])("after %j, whether the export has the turtle is %s", async (source, isExported) => {
  expect(toSvg(await run(`color("red"); ${source}`)).includes("#ff0000")).toBe(isExported);
});

test.each([
  ["a stretched stamp", 'shape("square"); shapesize(1, 90); stamp(); hideturtle();', 900],
  ["a turtle that is part of the picture", 'shape("square"); penup(); goto(400, 0);', 410],
])("the view and the export take in %s", async (_, source, right) => {
  const { initial, whole } = boundsOf(await run(source));
  expect(initial).toEqual(whole);
  expect(whole.right).toBeGreaterThan(right);
  expect(whole.top).toBe(300);
});

test("a turtle's last colour shows, with no mark for one that its next move shows", () => {
  const trace = traceOf((tt) => {
    const other = tt.Turtle();
    other.color("red");
    tt.color("blue");
    tt.forward(10);
    tt.color("green");
  });
  const turtles = turtlesAt(trace, trace.marks.kind.length);
  expect(turtles.map(({ pen }) => pen.fill)).toEqual(["green", "red"]);
  const { Appear, Line } = Mark;
  expect([...trace.marks.kind]).toEqual([Appear, Appear, Appear, Line, Appear]);
});

test("new coordinates leave cleared ink, and a trace that has been handed out, alone", async () => {
  const trace = await run(
    `setworldcoordinates(0, 0, 900, 900); goto(900, 900); reset();
    setworldcoordinates(0, 0, 1, 1); goto(1, 0);
    function zoom() { setworldcoordinates(0, 0, 9, 9); }`,
    {},
    [{ call: "zoom", args: [] }],
  );
  expect(boundsOf(trace).whole).toEqual({ left: -300, right: 300, bottom: -300, top: 300 });
  expect(segmentsOf(trace)[0].to).toEqual([expect.closeTo(290), expect.closeTo(-290)]);
});
