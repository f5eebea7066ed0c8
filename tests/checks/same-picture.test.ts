import { expect, test } from "vitest";
import { checkSamePicture } from "../../src/checks/vocabulary.ts";
import { failureOf, runOf } from "./drawing.ts";

const TRIANGLE = "for (let n = 0; n < 3; n++) { forward(100); left(120); }";

async function comparing(source) {
  const [run, reference] = [await runOf(source), await runOf(TRIANGLE)];
  return () => checkSamePicture(run, reference);
}

test.each([
  ["split lines", "for (let n = 0; n < 3; n++) { forward(50); forward(50); left(120); }"],
  ["the other direction", "left(60); for (let n = 0; n < 3; n++) { forward(100); right(120); }"],
  ["rounded coordinates", "goto(100, 0); goto(50, 87); goto(0, 0);"],
  ["overdraw", `${TRIANGLE} ${TRIANGLE} forward(30);`],
  ["another pen", `pencolor("red"); pensize(9); ${TRIANGLE}`],
  ["decoration", `${TRIANGLE} decorate(() => circle(40));`],
])("accepts %s", async (_name, source) => {
  expect(await comparing(source)).not.toThrow();
});

test("accepts one line where the reference has two", async () => {
  const [run, reference] = [await runOf("forward(80);"), await runOf("forward(30); forward(50);")];
  expect(() => checkSamePicture(run, reference)).not.toThrow();
});

test.each([
  ["check.noInk", "penup(); forward(100);", "not drawn anything"],
  ["check.extraLine", `${TRIANGLE} forward(130);`, "(130, 0)"],
  ["check.missingLine", "forward(100); left(120); forward(100);", "(50, 87)"],
])("fails with %s", async (key, source, words) => {
  const failure = failureOf(await comparing(source));
  expect(failure.key).toBe(key);
  expect(failure.text).toContain(words);
});
