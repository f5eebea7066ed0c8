import { readFileSync } from "node:fs";
import { createTurtleModule } from "../../src/turtle/module.ts";

export function readFixture(name) {
  return readFileSync(new URL(`../fixtures/cpython/${name}`, import.meta.url), "utf8");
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
    dot: record("dot"),
    beginFill: record("beginFill"),
    fill: record("fill", (points) => ({ points })),
    write: record("write", (label) => ({ label })),
    stamp: record("stamp"),
    clearStamp: record("clearStamp", (id) => ({ id })),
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
