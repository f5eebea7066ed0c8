import { describe, expect, test } from "vitest";
import { findInk, startTurtle } from "./recording.ts";

describe("several turtles", () => {
  test("the default turtle appears only once it is used, as turtle 0", () => {
    const { tt, logged } = startTurtle();
    const numbers = () => logged("appear").map(({ pen }) => pen.turtle);
    tt.bgcolor("red");
    const made = [tt.Turtle(), new tt.Pen()];
    expect(numbers()).toEqual([1, 2]);
    const { forward } = tt;
    forward(5);
    expect(numbers()).toEqual([1, 2, 0]);
    expect(tt.getturtle().pos()).toEqual([5, 0]);
    expect(tt.turtles().map((turtle) => made.indexOf(turtle))).toEqual([0, 1, -1]);
    expect(tt.turtles().every((turtle) => turtle instanceof tt.Turtle)).toBe(true);
  });

  test("each has its own place and pen, and can aim at another", () => {
    const { tt } = startTurtle();
    const [first, second] = [tt.Turtle(), tt.Turtle("arrow", { visible: false })];
    first.color("red");
    second.goto(0, 40);
    expect([first.pos(), first.shape(), first.isvisible()]).toEqual([[0, 0], "turtle", true]);
    expect([second.pencolor(), second.shape(), second.isvisible()]).toEqual([
      "black",
      "arrow",
      false,
    ]);
    expect([first.towards(second), first.distance(second)]).toEqual([90, 40]);
  });

  test("a subclass can override methods, add fields and be cloned", () => {
    const { tt, logged } = startTurtle();
    class Walker extends tt.Turtle {
      stride = 2;
      constructor() {
        super("square");
        this.pencolor("Red");
      }
      forward(steps) {
        super.forward(steps * this.stride);
      }
    }
    const walker = new Walker();
    walker.forward(5);
    const twin = walker.clone();
    twin.forward(1);
    expect(twin).toBeInstanceOf(Walker);
    expect([walker.xcor(), twin.xcor(), twin.pencolor()]).toEqual([10, 12, "Red"]);
    expect(logged("move").at(-1).pen).toMatchObject({ turtle: 2, shape: "square", color: "red" });
  });

  test("two runs share nothing", () => {
    const [first, second] = [startTurtle().tt, startTurtle().tt];
    first.Turtle.prototype.forward = null;
    first.colormode(255);
    expect(second.Turtle().forward).toBeTypeOf("function");
    expect(second.colormode()).toBe(1);
  });
});

describe("moving", () => {
  test("a walk along the axes is exact", () => {
    const { tt } = startTurtle();
    for (let side = 0; side < 4; side++) {
      tt.fd(100);
      tt.rt(90);
    }
    expect([...tt.pos(), tt.heading()]).toEqual([0, 0, 0]);
  });

  test("setheading turns the shorter way, and left as far as it is told", () => {
    const { tt, logged } = startTurtle();
    tt.seth(270);
    tt.lt(720);
    expect(logged("turn").map(({ degrees, pose }) => [degrees, pose.heading])).toEqual([
      [-90, 270],
      [720, 270],
    ]);
  });

  test("a function can be an array's callback", () => {
    const { tt, logged } = startTurtle();
    [
      [1, 2],
      [3, 4],
    ].forEach(tt.goto);
    expect(logged("move").map(({ pose }) => [pose.x, pose.y])).toEqual([
      [1, 2],
      [3, 4],
    ]);
  });

  test("circle takes its steps by name", () => {
    const { tt, logged } = startTurtle();
    tt.circle(50, { steps: 6 });
    expect(logged("move")).toHaveLength(6);
  });

  test.each([
    [false, 2],
    [true, 1],
  ])("teleport with fill_gap %s draws no line and makes %i fills", (fill_gap, fills) => {
    const { tt, logged } = startTurtle();
    tt.begin_fill();
    tt.circle(10, 360, 3);
    tt.teleport({ y: 50, fill_gap });
    tt.circle(10, 360, 3);
    tt.end_fill();
    expect(tt.ycor()).toBeCloseTo(50);
    expect(logged("move")).toHaveLength(6);
    expect(logged("fill")).toHaveLength(fills);
  });

  test("the pen stays the same object until a value changes", () => {
    const { tt, logged } = startTurtle();
    for (const width of [1, 1, 2]) {
      tt.pensize(width);
      tt.color("Black");
      tt.pu();
      tt.fd(1);
      tt.dot(9, "red");
    }
    for (const kind of ["move", "dot"]) {
      const [first, second, third] = logged(kind).map(({ pen }) => pen);
      expect(second).toBe(first);
      expect(third).not.toBe(first);
    }
  });

  test("null asks for a value, as None does", () => {
    expect(startTurtle().tt.pensize(null)).toBe(1);
  });
});

describe("keyword arguments", () => {
  test("have CPython's names", () => {
    const { tt, logged } = startTurtle();
    tt.goto({ y: 4, x: 3 });
    tt.setheading({ to_angle: 90 });
    tt.forward({ distance: 6 });
    tt.pensize({ width: 7 });
    tt.dot({ size: 9 });
    tt.write({ arg: "hi", align: "right" });
    tt.setup({ height: 200 });
    expect([tt.pos(), tt.pensize(), tt.window_height()]).toEqual([[3, 10], 7, 200]);
    expect(logged("dot")[0].pen.width).toBe(9);
    expect(logged("write")[0].label).toMatchObject({ text: "hi", align: "right" });
  });

  test("of pen win over its dict, and a bad one changes nothing", () => {
    const { tt } = startTurtle();
    tt.pen({ pensize: 2, speed: 1 }, { pensize: 3 });
    tt.pen({ pen: { outline: 4, speed: 5 }, speed: 6 });
    expect(() => tt.pen({ pensize: 9, tilt: "steep" })).toThrow();
    expect(tt.pen()).toMatchObject({ pensize: 3, speed: 6, outline: 4 });
  });
});

describe("stamps", () => {
  test.each([
    [[], [0, 1, 2]],
    [[2], [0, 1]],
    [[-1], [2]],
    [[0], []],
  ])("clearstamps with %j removes %j", (args, removed) => {
    const { tt, logged } = startTurtle();
    const ids = [tt.stamp(), tt.stamp(), tt.stamp()];
    tt.clearstamps(...args);
    expect(logged("remove").map(({ id }) => ids.indexOf(id))).toEqual(removed);
  });

  test("a stamp is removed once, and only by its own turtle", () => {
    const { tt, logged } = startTurtle();
    const id = tt.stamp();
    tt.Turtle().clearstamp(id);
    tt.clearstamp(id);
    tt.clearstamp(id);
    expect(logged("remove")).toMatchObject([{ id, pen: { turtle: 0 } }]);
  });
});

describe("write", () => {
  test("has Python's defaults", () => {
    const { tt, logged } = startTurtle();
    tt.write(42);
    expect(logged("write")[0].label).toEqual({
      text: "42",
      align: "left",
      family: "Arial",
      size: 8,
      bold: false,
      italic: false,
    });
    expect(tt.pos()).toEqual([0, 0]);
  });

  test.each([
    ["Courier", { family: "Courier", size: 8 }],
    ["Times New Roman", { family: "Times New Roman", size: 8 }],
    ["{Courier New} 14 bold italic", { family: "Courier New", size: 14, bold: true, italic: true }],
    [["Arial", 9, ["bold", "italic"]], { size: 9, bold: true, italic: true }],
    [["Arial", "16"], { size: 16 }],
    [["Arial", -16], { size: 12 }],
  ])("reads the font %j", (font, expected) => {
    const { tt, logged } = startTurtle();
    tt.write("hi", { font });
    expect(logged("write")[0].label).toMatchObject(expected);
  });

  test("takes its options by position or by name", () => {
    const { tt, logged } = startTurtle();
    const font = ["Courier", 20, "bold italic"];
    tt.write("hi", false, "Center", font);
    tt.write("hi", { font, align: "center" });
    const label = {
      text: "hi",
      align: "center",
      family: "Courier",
      size: 20,
      bold: true,
      italic: true,
    };
    expect(logged("write").map((entry) => entry.label)).toEqual([label, label]);
  });

  test.each([
    ["left", 32],
    ["center", 16],
    ["right", 0],
  ])("moves to the end of text aligned %s", (align, x) => {
    const { tt, log } = startTurtle();
    tt.write("迷宫", { move: true, align, font: ["Arial", 12] });
    expect(findInk(log).segments).toEqual([[0, 0, x, 0, "black", 1]]);
  });
});

describe("the screen", () => {
  test("is one object, however it is reached", () => {
    const { tt } = startTurtle();
    const screen = tt.Screen();
    for (const other of [new tt.Screen(), tt.getscreen(), tt.Turtle().screen])
      expect(other).toBe(screen);
    expect(screen).toBeInstanceOf(tt.Screen);
    expect([screen.window_width(), screen.window_height(), screen.screensize()]).toEqual([
      600,
      600,
      [600, 600],
    ]);
  });

  test("passes on the background and the tracer", () => {
    const { tt, log } = startTurtle();
    tt.bgcolor("Light Blue");
    tt.tracer(0, 0);
    tt.update();
    tt.tracer(true);
    expect(log).toEqual([
      { kind: "background", color: "light blue" },
      { kind: "setAnimated", isAnimated: false },
      { kind: "update" },
      { kind: "setAnimated", isAnimated: true },
    ]);
    expect([tt.bgcolor(), tt.tracer()]).toEqual(["Light Blue", 1]);
  });

  test("reset on the module is for one turtle, and on the screen for all", () => {
    const { tt } = startTurtle();
    const other = tt.Turtle();
    other.fd(5);
    tt.reset();
    expect(other.xcor()).toBe(5);
    tt.Screen().reset();
    expect(other.xcor()).toBe(0);
  });

  test("clear removes every drawing, turtle and setting", () => {
    const { tt, logged } = startTurtle();
    const other = tt.Turtle();
    tt.fd(5);
    tt.bgcolor("red");
    tt.colormode(255);
    tt.tracer(false);
    tt.Screen().clear();
    expect(logged("clear").map(({ pen }) => pen.turtle)).toEqual([1, 0]);
    expect([tt.turtles(), tt.bgcolor(), tt.colormode(), tt.tracer()]).toEqual([[], "white", 1, 1]);
    expect([other.isvisible(), tt.isvisible(), tt.xcor()]).toEqual([false, true, 0]);
  });

  test("window calls do nothing", () => {
    const { tt, log } = startTurtle();
    for (const name of [
      "done",
      "mainloop",
      "exitonclick",
      "bye",
      "title",
      "setup",
      "delay",
      "listen",
    ])
      tt[name](1);
    tt.mode("standard");
    expect(log).toEqual([]);
  });

  test("dialogs ask the student", () => {
    const { tt } = startTurtle((prompt) => ({ "Name?": "Ada", "Rows?": " １２ " })[prompt] ?? "");
    expect(tt.textinput("Hello", "Name?")).toBe("Ada");
    expect(tt.numinput("Maze", "Rows?")).toBe(12);
    expect(tt.numinput("Maze", "Columns?", { default: 7 })).toBe(7);
    expect(tt.numinput("Maze", "Columns?")).toBeNull();
  });
});
