import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { filesOf, linkedInputs } from "../../src/course/exercise-files.ts";
import { findExercises } from "../../src/course/files.ts";
import { loadCheck } from "../../src/course/check/load.ts";
import { sketchAt } from "../../src/course/running.ts";
import { bundledMaze, DEFAULT_MAZE } from "../../src/maze/bundled.ts";
import { DEFAULT_SEED } from "../../src/engine/request.ts";
import { emptyMarks } from "../../src/trace/trace.ts";
import { host } from "../support/sketch.ts";

/** What a run was given, whether the case set it or left it to the sketch's defaults. */
function caseOf({ seed = DEFAULT_SEED, maze = DEFAULT_MAZE }, trace) {
  const { params, markers, given, readsMaze } = trace;
  const values = [params.map(({ value }) => value), markers, given];
  // The seed of a sketch that reads a maze file only chooses that maze.
  if (!readsMaze) return [values, seed];
  return [values, typeof maze === "string" ? bundledMaze(maze, seed) : maze];
}

test.each([...findExercises("lessons"), ...findExercises("template")])(
  "%s refuses a sketch that draws, prints and returns nothing only in the case that the exercise opens with",
  async (_id, folder) => {
    const solution = sketchAt(filesOf(folder).solution, host, "en");
    const linked = linkedInputs(folder);
    const usual = caseOf(linked, await solution(linked));
    const isUsual = (inputs, trace) =>
      isDeepStrictEqual(structuredClone(caseOf(inputs, trace)), structuredClone(usual));

    async function student(inputs, probes) {
      const trace = await solution(inputs, probes);
      if (!isUsual(inputs, trace)) return trace;
      const readings = probes.map(() => ({ value: undefined }));
      return { ...trace, marks: emptyMarks(), output: [], readings };
    }
    expect((await (await loadCheck(folder)).judge(student, solution)).failure).toBeDefined();
  },
);
