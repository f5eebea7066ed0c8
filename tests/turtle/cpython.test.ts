import { describe, expect, test } from "vitest";
import { SCREEN_COMMANDS, TURTLE_COMMANDS } from "../../src/turtle/module.ts";
import { createRandom } from "../../src/turtle/random.ts";
import { findInk, readCases, readFixture, roughly, startTurtle } from "./recording.ts";

const range = (length) => Array.from({ length }, (_, index) => index);

const drawings = readCases("turtle.jsonl");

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

test.each([
  ["turtle", TURTLE_COMMANDS],
  ["screen", SCREEN_COMMANDS],
])("the %s has each of CPython's methods, with its parameters", (owner, commands) => {
  // Context managers mean nothing outside Python.
  const {
    fill: _,
    poly: __,
    no_animation: ___,
    ...recorded
  } = JSON.parse(readFixture("signatures.json"))[owner];
  const ours = commands.flatMap(({ names, parameters = [] }) =>
    names.map((name) => [name, parameters.join(" ")]),
  );
  // These take `*args` or `**pendict`.
  const starred = { args: "r g b", "size color": "size r g b", "pen pendict": "pen" };
  const wanted = Object.entries(recorded).map(([name, list]) => [name, starred[list] ?? list]);
  expect(Object.fromEntries(ours)).toMatchObject(Object.fromEntries(wanted));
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
