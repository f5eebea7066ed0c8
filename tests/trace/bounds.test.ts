import { expect, test } from "vitest";
import { boundsOf } from "../../src/picture/bounds.ts";
import { toSvg } from "../../src/picture/svg.ts";
import { INITIAL_CAMERA, toWorld, viewOf, zoomed } from "../../src/ui/stage/view.ts";
import { run } from "../support/sketch.ts";

const WORLD = { left: -300, right: 300, bottom: -300, top: 300 };
const CANVAS = { width: 500, height: 300, density: 1 };

const holds = ({ left, right, bottom, top }, [x, y]) =>
  left <= x && x <= right && bottom <= y && y <= top;

function inView(bounds, camera) {
  const view = viewOf(CANVAS, bounds, camera);
  const [left, top] = toWorld(view, [0, 0]);
  const [right, bottom] = toWorld(view, [CANVAS.width, CANVAS.height]);
  return { left, right, bottom, top };
}

function viewBoxOf(trace) {
  const [x, y, width, height] = /viewBox="(.*?)"/.exec(toSvg(trace))[1].split(" ").map(Number);
  return { left: x, right: x + width, bottom: -y - height, top: -y };
}

test.each([
  ["a circle", "goto(420, 380); circle(40);", [420, 460]],
  ["a dot's edge", "penup(); goto(-290, 0); dot(200);", [-390, 0]],
  ["a stamp", "penup(); goto(0, -700); stamp();", [0, -710]],
  ["a fill", "penup(); begin_fill(); goto(900, 0); goto(0, 90); home(); end_fill();", [900, 0]],
  ["a long text", 'write("word ".repeat(30), false, "right", ["Arial", 12]);', [-1100, 0]],
  [
    "a text's first line",
    'goto(0, 280); write("a\\nb\\nc", false, "left", ["Arial", 30]);',
    [0, 410],
  ],
  ["ink that is cleared later", "goto(0, 2000); clear();", [0, 2000]],
])("%s outside the world is on the stage and in the SVG", async (_what, source, point) => {
  const trace = await run(source);
  expect(trace.status).toBe("done");
  expect(holds(inView(boundsOf(trace), INITIAL_CAMERA), point)).toBe(true);
  expect(holds(viewBoxOf(trace), point)).toBe(true);
});

test.each(["penup(); goto(5000, 0); home();", "pensize(40); forward(300);"])(
  "the picture stays the world for %s",
  async (source) => {
    expect(boundsOf(await run(source))).toEqual({ initial: WORLD, whole: WORLD });
  },
);

test.each([
  ["a maze", "makeBoard(5, 5); goto(900, 0);", [900, 0], 306],
  ["a runaway", "for (let i = 0; i < 1000; i++) forward(1000);", [1e6, 0], 300],
])("%s keeps its size until the student zooms out", async (_what, source, point, reach) => {
  const trace = await run(source);
  const bounds = boundsOf(trace);
  expect(bounds.initial).toEqual({ left: -reach, right: reach, bottom: -reach, top: reach });
  expect(holds(inView(bounds, zoomed(INITIAL_CAMERA, 0, bounds)), point)).toBe(true);
  expect(holds(viewBoxOf(trace), point)).toBe(true);
});

test("a huge drawing makes an SVG of ordinary size, whose lines are a pixel wide", async () => {
  const trace = await run("goto(-1e300, 0); goto(1e300, 0);");
  expect(toSvg(trace)).toContain('viewBox="-1000000000 -300 2000000000 600" width="1000"');
  expect(toSvg(trace)).toContain('stroke-width="2000000"');
});

test("pictures side by side share their bounds", async () => {
  const [small, large] = [await run("forward(10);"), await run("forward(1000);")];
  expect(boundsOf(small, large)).toEqual(boundsOf(large));
});
