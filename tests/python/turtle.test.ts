import { expect, test } from "vitest";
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
