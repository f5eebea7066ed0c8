import { describe, expect, test } from "vitest";
import { createRandom } from "../../src/turtle/random.ts";
import { findInk, readFixture, startTurtle } from "./recording.ts";

const range = (length) => Array.from({ length }, (_, index) => index);

/** The same structure, with each number matching within 5e-7. */
function roughly(value) {
  if (typeof value === "number") return expect.closeTo(value, 6);
  if (Array.isArray(value)) return value.map(roughly);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, roughly(item)]));
}

const drawings = readFixture("turtle.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

describe.each([
  ["the module's functions", (tt) => tt],
  ["a Turtle's methods", (tt) => tt.Turtle()],
])("%s do what CPython's did", (_, findTurtle) => {
  test.each(drawings)("$name", ({ name: _name, calls, ...recorded }) => {
    const { tt, log } = startTurtle();
    const turtle = findTurtle(tt);
    const returns = calls.map(
      ([name, ...args]) => (name === "colormode" ? tt : turtle)[name](...args) ?? null,
    );
    expect({
      returns,
      position: turtle.position(),
      heading: turtle.heading(),
      isdown: turtle.isdown(),
      ...findInk(log),
    }).toEqual(roughly(recorded));
  });
});

describe.each(JSON.parse(readFixture("random.json")))(
  "random with seed $seed",
  ({ seed, ...recorded }) => {
    test.each(Object.entries(recorded))("%s", (expression, expected) => {
      const [, name, source, index] = /^(\w+)\((.*)\)(?:\[(\d+)\])?$/.exec(expression);
      const json = source.replace(/range\((\d+)\)/, (_, length) =>
        JSON.stringify(range(Number(length))),
      );
      const reseeded = createRandom(99);
      reseeded.seed(seed);
      for (const random of [createRandom(seed), reseeded]) {
        const detached = random[name];
        const draw = (count) => range(count).map(() => detached(...JSON.parse(`[${json}]`)));
        expect(index ? draw(Number(index) + 1).at(-1) : draw(expected.length)).toEqual(expected);
      }
    });
  },
);
