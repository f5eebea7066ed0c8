import { join } from "node:path";
import { expect, test } from "vitest";
import { foldersWith } from "../../src/course/files.ts";
import { readLesson } from "../../src/course/read-lesson.ts";
import { cellMovesOf } from "../../src/trace/moves.ts";
import { readText } from "../../src/course/package.ts";
import { host, run } from "../support/sketch.ts";

const predicting = foldersWith("lesson.md", "lessons").filter((name) =>
  readText(join("lessons", name, "lesson.md")).includes("predict="),
);

test("lessons 1, 2 and 4 ask for predictions", () => {
  expect(predicting.map((name) => parseInt(name))).toEqual(expect.arrayContaining([1, 2, 4]));
});

test.each(predicting)(
  "each prediction in %s asks about a move that its sketch makes",
  async (name) => {
    const { blocks } = await readLesson(join("lessons", name), { host, locale: "en" });
    const predictions = blocks.filter(({ type }) => type === "prediction");
    expect(predictions.length).toBeGreaterThan(0);
    for (const { id, code, inputs, move } of predictions) {
      const trace = await run(code.typescript, inputs);
      expect(trace.status, id).toBe("done");
      expect(cellMovesOf(trace).length, id).toBeGreaterThanOrEqual(move);
    }
  },
);
