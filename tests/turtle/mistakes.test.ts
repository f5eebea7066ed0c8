import { expect, test } from "vitest";
import { turtleMessages } from "../../src/messages/catalogue/turtle.ts";
import { StudentError, translate } from "../../src/messages/message.ts";
import { describeValue } from "../../src/turtle/describe.ts";
import { createRandom } from "../../src/turtle/random.ts";
import { startTurtle } from "./recording.ts";

function catchMessage(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof StudentError) return error.detail;
    throw error;
  }
  throw new Error("Nothing was thrown");
}

function expectWords(message, ...parts) {
  for (const locale of ["en", "zh"]) {
    const words = translate(message, locale);
    for (const part of parts) expect(words).toContain(part);
    for (const [, name] of turtleMessages[message.key][locale].matchAll(/\{(\w+)\}/g)) {
      expect(message.values).toHaveProperty(name);
    }
  }
}

test.each([
  ["fd", [NaN], "numberNaN", "NaN"],
  ["bk", [-Infinity], "numberInfinite", "-Infinity"],
  ["lt", [undefined], "numberUndefined", "undefined"],
  ["rt", ["90"], "numberText", '"90"'],
  ["forward", [Math.abs], "numberFunction", "()"],
  ["setx", [null], "number", "null"],
  ["seth", [[1, 2]], "number", "[1, 2]"],
  ["fd", [], "tooFew", "fd(distance)"],
  ["fd", [1, 2], "tooMany", "2"],
  ["pu", [1], "takesNothing", "pu()"],
  ["goto", [], "point", "goto(x, y)"],
  ["goto", [5], "point", "goto(5)"],
  ["setpos", [[1, 2, 3]], "point", "setpos([1, 2, 3])"],
  ["goto", [[1, 2], 3], "point", "goto([1, 2], 3)"],
  ["goto", [[1, undefined]], "numberUndefined", "undefined"],
  ["towards", [new Date()], "point", "{…}"],
  ["teleport", [NaN, 0], "numberNaN", "NaN"],
  ["circle", [5, 360, 0], "positive", "0"],
  ["circle", [5, 360, 2.5], "whole", "2.5"],
  ["circle", [5, { sides: 3 }], "unknownOption", "radius, extent, steps"],
  ["circle", [5, 90, { extent: 3 }], "optionTwice", "extent"],
  ["degrees", [0], "positive", "0"],
  ["pensize", [undefined], "numberUndefined", "undefined"],
  ["width", [-1], "negative", "-1"],
  ["speed", ["constructor"], "oneOf", '"fastest"'],
  ["shape", ["dragon"], "oneOf", '"dragon"'],
  ["Turtle", ["dragon"], "oneOf", '"dragon"'],
  ["pencolor", [undefined], "color", "undefined"],
  ["pencolor", [1, 0], "color", "[1, 0]"],
  ["bgcolor", ["bleu"], "misspeltColor", '"bleu"'],
  ["bgcolor", ["ocean"], "unknownColor", '"ocean"'],
  ["color", [255, 0, 0], "rgbUnit", "colormode(255)"],
  ["colormode", [100], "oneOf", "1, 255"],
  ["dot", [-2], "negative", "-2"],
  ["dot", [5, undefined], "color", "undefined"],
  ["write", [undefined], "text", "undefined"],
  ["write", ["a", "center"], "switch", "move"],
  ["write", ["a", { align: "middle" }], "oneOf", '"middle"'],
  ["write", ["a", { font: 16 }], "font", "16"],
  ["write", ["a", { font: ["Arial", NaN] }], "font", "NaN"],
  ["write", ["a", { font: ["Arial", 9, "fat"] }], "oneOf", '"fat"'],
  ["clearstamp", [undefined], "numberUndefined", "undefined"],
  ["tracer", [undefined], "numberUndefined", "undefined"],
  ["textinput", ["Name?"], "tooFew", "title, prompt"],
  ["mode", ["lego"], "oneOf", '"logo"'],
  ["setundobuffer", [2.5], "whole", "2.5"],
  ["shapesize", [2, 0], "flatShape", "shapesize"],
  ["shapetransform", [1, 2, 2, 4], "flatShape", "shapetransform"],
  ["resizemode", ["big"], "oneOf", '"noresize"'],
  ["pen", [3], "penSettings", "3"],
  ["pen", [{ colour: "red" }], "unknownOption", "pencolor"],
  ["register_shape", ["cat"], "polygon", "[[0, 10]"],
  ["addshape", [[[0, 0]]], "shapeName", "[[0, 0]]"],
  ["addshape", ["cat", [1, 2, 3]], "polygon", "[1, 2, 3]"],
  ["addshape", ["cat", { type: "compound", data: [[[[0, 0]], "rde"]] }], "misspeltColor", "red"],
  ["Shape", ["round"], "oneOf", '"compound"'],
  ["setworldcoordinates", [0, 0, 0, 1], "coordinates", "(0, 0, 0, 1)"],
  ["getcanvas", [], "unavailable", "Python"],
])("%s with %j draws nothing and says %s", (name, args, key, shown) => {
  const { tt, log } = startTurtle();
  const message = catchMessage(() => tt[name](...args));
  expect(message.key).toBe(`turtle.${key}`);
  expect(message.values.name).toBe(name);
  expectWords(message, name, shown);
  expect(log.filter(({ kind }) => kind !== "appear")).toEqual([]);
});

test.each([
  ["randint", [5, 1], "random.backwards", "(5, 1)"],
  ["randint", [5], "turtle.tooFew", "low, high"],
  ["randint", [0, 2.5], "turtle.whole", "2.5"],
  ["randint", [0, 1e300], "random.hugeRange", "1e+300"],
  ["randrange", [0], "random.emptyRange", "(0)"],
  ["randrange", [0, 5, -1], "random.emptyRange", "(0, 5, -1)"],
  ["randrange", [0, 5, 0], "random.zeroStep", "0"],
  ["randrange", [3, undefined], "turtle.numberUndefined", "undefined"],
  ["uniform", [0, "1"], "turtle.numberText", '"1"'],
  ["choice", [[]], "random.empty", "[]"],
  ["choice", [new Set([1])], "random.sequence", "Set {…}"],
  ["shuffle", ["abc"], "random.array", '"abc"'],
  ["sample", [[1, 2], 3], "random.sampleSize", "3"],
  ["sample", [[1, 2], -1], "turtle.negative", "-1"],
  ["choices", [[1, 2], 3], "random.weights", "{ k: 3 }"],
  [
    "choices",
    [
      [1, 2],
      [0, 0],
    ],
    "random.weights",
    "[0, 0]",
  ],
  ["getrandbits", [54], "random.bits", "53"],
  ["seed", [undefined], "turtle.numberUndefined", "undefined"],
  ["seed", [0.5], "turtle.whole", "0.5"],
])("random.%s with %j says %s", (name, args, key, shown) => {
  const message = catchMessage(() => createRandom(1)[name](...args));
  expect(message.key).toBe(key);
  expectWords(message, `random.${name}`, shown);
});

test("colormode 255 takes whole numbers up to 255", () => {
  const { tt } = startTurtle();
  tt.colormode(255);
  expect(catchMessage(() => tt.color(256, 0, 0)).key).toBe("turtle.rgbByte");
  expect(catchMessage(() => tt.color(0.5, 0, 0)).key).toBe("turtle.whole");
});

test("a move or turn that overflows never reaches the paper", () => {
  const { tt, log } = startTurtle();
  tt.fd(1e308);
  tt.radians();
  expect(catchMessage(() => tt.fd(1e308)).key).toBe("turtle.overflow");
  expect(catchMessage(() => tt.lt(1e308)).key).toBe("turtle.overflow");
  expect(log.at(-1).pose).toEqual({ x: 1e308, y: 0, heading: 0 });
});

test("a shape that is too large, too detailed or of the wrong type is refused", () => {
  const { tt } = startTurtle();
  const keys = [
    () => tt.shapesize(1e200),
    () => tt.addshape("far", [[1e200, 0]]),
    () => tt.addshape("fine", Array(10_001).fill([0, 0])),
    () => tt.Shape("polygon", []).addcomponent([[0, 0]], "red"),
  ].map((action) => catchMessage(action).key);
  expect(keys).toEqual(
    ["overflow", "overflow", "corners", "notCompound"].map((key) => `turtle.${key}`),
  );
});

test("a method parted from its turtle says so", () => {
  const { fd } = startTurtle().tt.Turtle();
  expectWords(
    catchMessage(() => fd(1)),
    "t.fd(",
  );
});

test.each([
  ["ten", "answerNumber"],
  ["0", "answerLow"],
  ["10", "answerHigh"],
])("numinput from 1 to 9 refuses %j", (answer, key) => {
  const { tt } = startTurtle(() => answer);
  const message = catchMessage(() => tt.numinput("", "Rows?", 5, 1, 9));
  expect(message.key).toBe(`turtle.${key}`);
  expectWords(message, answer);
});

test("values in messages are short and cannot end their code span", () => {
  const cycle = [];
  cycle.push(cycle);
  expect(describeValue(cycle)).toBe("[[[…]]]");
  expect(describeValue(Array(1000).fill(0))).toBe("[0, 0, 0, 0, …]");
  expect(describeValue("`".repeat(1000))).toBe(`"${"'".repeat(24)}…"`);
  expect(describeValue(Object.create(null))).toBe("{…}");
});
