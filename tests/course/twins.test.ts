// A lesson's figures, predictions and words must hold for each sketch's Python twin too.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { stemOf, versionsOf } from "../../src/course/files.ts";
import { sketchAt } from "../../src/course/running.ts";
import { toSvg } from "../../src/picture/svg.ts";
import { cellMovesOf } from "../../src/trace/moves.ts";
import { host } from "../support/sketch.ts";

const twins = ["lessons", "template"]
  .flatMap((course) => readdirSync(course, { recursive: true }).map((file) => join(course, file)))
  .filter((path) => path.endsWith(".py") && versionsOf(path).length > 1)
  .map(stemOf);

test("the courses have twins to compare", () => expect(twins.length).toBeGreaterThan(80));

test.each(twins)("%s draws the same in both languages", async (stem) => {
  const inputs = { seed: 7, answers: ["x", "1 2", "6,7"] };
  const [first, second] = await Promise.all(
    [".ts", ".py"].map(async (ending) => {
      const trace = await sketchAt(stem + ending, host, "en")(inputs);
      const { status, params, markers } = trace;
      // That prediction is about the very slip that Python is warned of.
      const warnings = stem.endsWith("alike") ? [] : trace.warnings;
      const moves = cellMovesOf(trace).map(({ to }) => to);
      return { status, warnings, params, markers, moves, svg: toSvg(trace) };
    }),
  );
  expect(second).toMatchObject({ status: "done", warnings: [] });
  expect(second).toEqual(first);
});
