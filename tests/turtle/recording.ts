import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { execute } from "../../src/engine/execute.ts";
import { step } from "../../src/engine/meter.ts";
import { createTurtleModule } from "../../src/turtle/module.ts";

export function readFixture(name) {
  return readFileSync(new URL(`../fixtures/cpython/${name}`, import.meta.url), "utf8");
}

export function readCases(name) {
  const lines = readFixture(name).trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** The same structure, with each number matching to so many decimals. */
export function roughly(value, decimals = 6) {
  if (typeof value === "number") return expect.closeTo(value, decimals);
  if (Array.isArray(value)) return value.map((item) => roughly(item, decimals));
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, item]) => [key, roughly(item, decimals)]);
  return Object.fromEntries(entries);
}

/** Runs `draw` in the engine as a sketch of one step, with the turtle module and `sleep`. */
export function traceOf(draw) {
  const start = (_program, api) => ({
    run() {
      step(0, 1);
      draw(api.createTurtle(), api.sleep);
    },
    findLimit(thrown) {
      throw thrown;
    },
    protect: (work) => work(),
    end: () => [],
  });
  const sites = [{ line: 1, column: 1, from: 0, to: 0 }];
  return execute({ start }, { program: { source: "", sites }, inputs: {} });
}

/** A fresh turtle module on paper that logs every call. */
export function startTurtle(ask = () => "") {
  const log = [];
  const record =
    (kind, describe = () => ({})) =>
    (pen, pose, ...rest) =>
      log.push({ kind, pen, pose, ...describe(...rest) });
  const paper = {
    move: record("move", (fromX, fromY, isDown) => ({ fromX, fromY, isDown })),
    turn: record("turn", (degrees) => ({ degrees })),
    appear: record("appear"),
    recolor() {},
    chargeForCorners() {},
    dot: record("dot"),
    beginFill: record("beginFill"),
    fill: record("fill", (points) => ({ points })),
    write: record("write", (label) => ({ label })),
    stamp: record("stamp"),
    remove: record("remove", (id) => ({ id })),
    clear: record("clear"),
    background: (color) => log.push({ kind: "background", color }),
    setAnimated: (isAnimated) => log.push({ kind: "setAnimated", isAnimated }),
    update: () => log.push({ kind: "update" }),
  };
  const logged = (kind) => log.filter((entry) => entry.kind === kind);
  return { tt: createTurtleModule(paper, ask, () => {}), log, logged };
}

/** What is left on one turtle's paper, in the form of the CPython recordings. */
export function findInk(log) {
  const kept = log.slice(log.findLastIndex(({ kind }) => kind === "clear") + 1);
  return {
    segments: kept
      .filter(({ isDown }) => isDown)
      .map(({ fromX, fromY, pose, pen }) => [fromX, fromY, pose.x, pose.y, pen.color, pen.width]),
    fills: kept
      .filter(({ kind }) => kind === "fill")
      .map(({ pen, points }) => ({ color: pen.fill, points })),
    dots: kept
      .filter(({ kind }) => kind === "dot")
      .map(({ pose, pen }) => [pose.x, pose.y, pen.width, pen.color]),
  };
}
