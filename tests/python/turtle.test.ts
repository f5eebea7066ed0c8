import { expect, test } from "vitest";
import { boundsOf } from "../../src/picture/bounds.ts";
import { segmentsOf } from "../../src/trace/ink.ts";
import { readCases, roughly } from "../turtle/recording.ts";
import { printed, run } from "./run.ts";

test.each(readCases("turtle.jsonl"))("$name returns what it did in CPython", async (recorded) => {
  const [json] = await printed(`import json, turtle
t = turtle.Turtle()
returns = []
for name, *args in json.loads(${JSON.stringify(JSON.stringify(recorded.calls))}):
    args = [tuple(arg) if isinstance(arg, list) else arg for arg in args]
    returns.append(getattr(turtle if name == "colormode" else t, name)(*args))
print(json.dumps([returns, t.pos(), t.heading()]))`);
  expect(JSON.parse(json)).toEqual(
    roughly([recorded.returns, recorded.position, recorded.heading]),
  );
});

test.each([
  "import turtle\nturtle.forward(distance=9)",
  "import turtle as tt\ntt.getturtle().fd(9)",
  "from turtle import *\nsetup(800, 600)\ntitle('Mine')\nforward(9)\ndone()",
  "from turtle import Turtle, Screen\nt = Turtle(visible=False)\nt.goto(x=9, y=0)\nScreen().exitonclick()",
  "import turtle\nturtle.RawTurtle(turtle.Screen()).setpos(turtle.Vec2D(4, 0) + (5, 0))",
  "import turtle\nfrom fractions import Fraction\nturtle.Pen().clone().fd(Fraction(18, 2))",
  "import turtle\nwith turtle.no_animation(), turtle.poly():\n    turtle.fd(9)",
])("draws its line: %j", async (source) => {
  const trace = await run(source);
  expect([trace.message, segmentsOf(trace).map(({ to }) => to)]).toEqual([undefined, [[9, 0]]]);
});

test("a subclass has its own fields and methods, which a clone keeps", async () => {
  expect(
    await printed(`import turtle
class Walker(turtle.Turtle):
    def __init__(self, pace):
        super().__init__(shape="circle")
        self.pace = pace
        self.screen = turtle.Screen()
    def forward(self):
        super().forward(self.pace)
first = Walker(3)
first.forward()
second = first.clone()
second.forward()
print(first.pos(), second.pos(), first.distance(second), second.towards(first), second.shape())
print(turtle.Screen().turtles() == [first, second], first.getpen() is first)`),
  ).toEqual(["(3.00,0.00) (6.00,0.00) 3.0 180.0 circle", "True True"]);
});

test("Vec2D adds, scales, multiplies and turns, and is a tuple", async () => {
  expect(
    await printed(`from turtle import Vec2D
import copy
a, b = Vec2D(3, 4), Vec2D(1, 0)
print(a + b, a - b, -b, 2 * a, a * 2, a * b, abs(a), b.rotate(90), copy.deepcopy(a) == (3, 4))`),
  ).toEqual([
    "(4.00,4.00) (2.00,4.00) (-1.00,0.00) (6.00,8.00) (6.00,8.00) 3 5.0 (0.00,1.00) True",
  ]);
});

test("coordinates are whole numbers after a goto of whole numbers, as in CPython", async () => {
  const source =
    "from turtle import *\nprint(xcor())\ngoto(1, 2)\nprint('ab'[xcor()])\nfd(1)\nprint(xcor())";
  expect(await printed(source)).toEqual(["0.0", "b", "2.0"]);
});

test("write shows a value as str does", async () => {
  const { labels } = await run(
    "import turtle\nturtle.write((3.0, None), font=('Arial', 9, 'bold'))",
  );
  expect(labels).toMatchObject([{ text: "(3.0, None)", size: 9, bold: true }]);
});

test("the turtle's errors can be caught by CPython's names, and else name their line", async () => {
  const trace = await run(`import turtle
try:
    turtle.color("nope")
except turtle.TurtleGraphicsError:
    print("colour")
try:
    turtle.forward("9")
except TypeError:
    print("number")
turtle.forward("9")`);
  expect([trace.printed, trace.line]).toEqual([["colour", "number"], 10]);
  expect(trace.message).toContain("`int(...)`");
});

test("a program that binds events draws, and is told once", async () => {
  const trace = await run(`import turtle
screen = turtle.Screen()
screen.onkey(lambda: turtle.fd(1), "Up")
screen.ontimer(turtle.home, t=10)
turtle.onclick(print)
turtle.fd(9)
screen.mainloop()`);
  expect([trace.status, segmentsOf(trace).length]).toEqual(["done", 1]);
  expect(trace.warnings).toMatchObject([
    { message: { key: "turtle.noEvents" }, place: { line: 3 } },
  ]);
});

test("a square of its own colour stands in for each image, with one warning for shapes and one for backgrounds", async () => {
  const trace = await run(`import turtle
turtle.register_shape("art/Wall.GIF")
turtle.addshape("hero", turtle.Shape("image", "hero.png"))
turtle.addshape("foe", "foe.gif")
for frame in range(3):
    turtle.bgpic(f"sky{frame}.gif")
for name in ("art/Wall.GIF", "hero", "foe"):
    turtle.Turtle(name)`);
  const parts = trace.pens.flatMap((pen) => pen.parts ?? []);
  expect([trace.status, ...new Set(parts.map(({ points }) => points.length))]).toEqual(["done", 4]);
  expect(new Set(parts.map(({ colors }) => colors.fill)).size).toBe(3);
  expect(trace.warnings.map(({ message, place }) => [message.key, place.line])).toEqual([
    ["turtle.image", 2],
    ["turtle.backgroundImage", 6],
  ]);
});

test("the Tk window can be arranged and measured, saves nothing, and refuses to draw", async () => {
  const trace = await run(`import turtle
screen = turtle.Screen()
screen.setup(320, 240)
screen.cv._rootwindow.resizable(False, False)
screen._root.title("Mine")
canvas = turtle.getcanvas()
print(canvas.winfo_toplevel().winfo_width(), canvas.winfo_height())
canvas.postscript(file="mine.eps")
canvas.bind("<Motion>", print)
turtle.RawTurtle(turtle.TurtleScreen(canvas)).fd(9)
canvas.create_oval(0, 0, 5, 5)`);
  expect([trace.printed, segmentsOf(trace).length, trace.line]).toEqual([["320 240"], 1, 11]);
  expect(trace.message).toContain("`create_oval`");
  expect(trace.warnings.map(({ message, place }) => [message.key, place.line])).toEqual([
    ["turtle.notSaved", 8],
    ["turtle.noEvents", 9],
  ]);
});

test("CPython's undocumented fields can be read, and a subclass may use any name", async () => {
  expect(
    await printed(`import turtle
class Ring(turtle.Turtle):
    def __init__(self):
        super().__init__()
        self._number = self._speed = "mine"
ring = Ring()
ring.pen(pencolor="gray50", fillcolor="light blue", pendown=False)
ring.goto(1, 2)
turtle.screensize(50, 70)
print(ring._position, ring._pencolor, ring._fillcolor, ring._drawing, ring._speed, ring._number)
print(ring.screen.canvwidth, ring.screen.canvheight, ring._screen._turtles == [ring])
print(hasattr(ring, "_colour"), turtle._Screen._RUNNING)`),
  ).toEqual(["(1.00,2.00) gray50 light blue False mine mine", "50 70 True", "False True"]);
});

test.each([
  ["t.fd(True)", "t.pos()", "(1.00,0.00)"],
  ["t.speed(speed=False)", "t.speed()", "0"],
  ["t.color((True, False, 0))", "t.color()", "((1.0, 0.0, 0.0), (1.0, 0.0, 0.0))"],
  ["t.goto(map(int, '3 4'.split()))", "t.pos()", "(3.00,4.00)"],
  ["t.width('4')", "float(t.pensize())", "4.0"],
  ["t.write('wide', 'center')", "t.xcor() > 0", "True"],
])("%s is accepted, as in CPython", async (call, question, answer) => {
  const source = `import turtle\nt = turtle.Turtle()\n${call}\nprint(${question})`;
  expect(await printed(source)).toEqual([answer]);
});

test("write takes anything for a font's family, as Tk does, but no unknown option", async () => {
  const trace = await run(`from turtle import *
write("a", font=30)
write("b", font=(None, 30))
write("c", size=30)`);
  expect(trace.labels.map(({ size }) => size)).toEqual([8, 30]);
  expect([trace.line, trace.problem.message.key]).toEqual([4, "turtle.unknownOption"]);
});

test("a star import leaves alone the names that the module only uses", async () => {
  expect(
    await printed(`from random import *
from copy import copy
from turtle import *
print([name for name in ("math", "turtle", "screen", "Window", "cast") if name in globals()])
print(copy([1]), random() < 1, Terminator.__name__)`),
  ).toEqual(["[]", "[1] True Terminator"]);
});

test("a subclass that does not call Turtle's __init__ is told to", async () => {
  const trace = await run(`import turtle
class Ball(turtle.Turtle):
    def __init__(self):
        self.penup()
Ball()`);
  expect(trace.line).toBe(4);
  expect(trace.message).toMatch(/`Ball`.*`super\(\).__init__\(\)`/);
});

test("a game that is cut short keeps its pieces in view, but not a runaway", async () => {
  const trace = await run(`import turtle
turtle.Turtle("square").teleport(-400, 0)
turtle.Turtle("circle").teleport(90000, 0)
input()`);
  const { left, right } = boundsOf(trace).initial;
  expect(left).toBeLessThan(-410);
  expect(right).toBe(300);
});
