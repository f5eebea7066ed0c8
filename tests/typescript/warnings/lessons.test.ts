/** @module-tag slow */
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { findExercises, readSketch } from "../../../src/course/files.ts";
import { loadCheck } from "../../../src/course/check/load.ts";
import { translate } from "../../../src/messages/message.ts";
import { sketchOf } from "../../support/sketch.ts";

const sketchesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts") && !/check\.ts$|(^|[\\/])wrong[\\/]/.test(file))
    .map((file) => join(folder, file));

const adviceIn = ({ warnings, problem }) =>
  [...warnings, ...(problem?.fix ? [problem] : [])].map(
    ({ place, message }) => `${place.line}: ${translate(message, "en")}`,
  );

test.each(sketchesIn("lessons"))("%s gets no warning or suggestion", async (file) => {
  for (const source of new Set([readSketch(file, "en"), readSketch(file, "zh")])) {
    expect(adviceIn(await sketchOf(source)({ answers: ["0 0", "1,1"] }))).toEqual([]);
  }
});

test.each([...findExercises(resolve("lessons"))])(
  "no case that %s is checked with draws a warning from a right solution",
  async (_id, folder) => {
    const check = await loadCheck(folder);
    const solution = sketchOf(readSketch(join(folder, "solution.ts"), "en"));
    const advice = new Set();
    for (const file of sketchesIn(folder)) {
      const sketch = sketchOf(readSketch(file, "en"));
      const watched = async (inputs, probes) => {
        const trace = await sketch(inputs, probes);
        for (const line of adviceIn(trace)) advice.add(`${file}:${line}`);
        return trace;
      };
      await check.judge(watched, solution);
    }
    expect([...advice]).toEqual([]);
  },
);

test("a `visited` that is made inside `carve` is named by its check", async () => {
  const folder = resolve("lessons/01-carve-a-maze/carve");
  const right = readSketch(join(folder, "solution.ts"), "en");
  const [table] = /const visited[^;]*;/.exec(right);
  const wrong = right.replace(table, "").replace("visited[r][c] = true", `${table}\n$&`);
  const { failure } = await (await loadCheck(folder)).judge(sketchOf(wrong), sketchOf(right));
  expect(failure.message).toEqual({ key: "warning.forgottenMarks", values: { name: "visited" } });
});
