// Students keep the starter that they began with. These are finished starters of the first release.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { loadCheck } from "../../src/course/check/load.ts";
import { filesOf } from "../../src/course/exercise-files.ts";
import { findExercises } from "../../src/course/files.ts";
import { sketchAt } from "../../src/course/running.ts";
import { host } from "../support/sketch.ts";

const ANSWERS = "tests/fixtures/released-answers";
const exercises = new Map(findExercises("lessons"));

test.each(readdirSync(ANSWERS))("a saved %s still passes", async (file) => {
  const folder = exercises.get(basename(file, ".ts"));
  const sketches = [join(ANSWERS, file), filesOf(folder).solution];
  const check = await loadCheck(folder);
  const { failure } = await check.judge(...sketches.map((path) => sketchAt(path, host, "en")));
  expect(failure).toBeUndefined();
});
