/** @module-tag slow */
import { basename } from "node:path";
import { parse } from "devalue";
import { beforeAll, describe, expect, test } from "vitest";
import { judge } from "../../src/checks/judge.ts";
import { replay } from "../../src/checks/recording.ts";
import { filesOf } from "../../src/course/exercise-files.ts";
import { findExercises } from "../../src/course/files.ts";
import { loadCheck } from "../../src/course/check/load.ts";
import { readMistakes } from "../../src/course/mistakes.ts";
import { prepareCourse } from "../../src/course/prepare.ts";
import { exercisesOf } from "../../src/course/read-course.ts";
import { sketchAt } from "../../src/course/running.ts";
import { readText } from "../../src/course/package.ts";
import { toSvg } from "../../src/picture/svg.ts";
import { Mark } from "../../src/trace/trace.ts";
import { host, sketchOf } from "../support/sketch.ts";
import { adding, checkThat, courseWith } from "./own-course.ts";

const prepare = (course) => prepareCourse(course, host, false);
const exerciseIn = ({ lessons }, id, locale = "en") =>
  [...lessons.values()]
    .flatMap((lesson) => exercisesOf(lesson[locale]))
    .find((each) => each.id === id);

describe.each([
  ["lessons", ["cell-walk", "spiral"]],
  ["template", ["house", "polygon"]],
])("%s", (course, compared) => {
  let prepared;
  beforeAll(async () => void (prepared = await prepare(course)));

  test("gives each sketch the same verdict from the recordings as from the solution", async () => {
    for (const [id, folder] of findExercises(course)) {
      const check = await loadCheck(folder);
      const { recordings } = exerciseIn(prepared, id);
      if (!compared.includes(id)) {
        expect(readText(`${folder}/check.ts`)).not.toContain("reference");
        continue;
      }
      const { starters, solutions, solution, right } = filesOf(folder);
      const files = [...starters, ...solutions, ...right].map((path) => ({ path }));
      for (const { path, code, language } of [...files, ...readMistakes(folder)]) {
        const verdictBy = async (reference) => {
          const { goals, failure } = await check.judge(
            sketchAt(path, host, "en", code, language),
            reference,
          );
          // A recording has fewer marks, and numbers them afresh.
          return JSON.stringify([goals, failure], (key, value) =>
            key === "mark" ? undefined : value,
          );
        };
        const fromFile = JSON.parse(JSON.stringify(recordings));
        expect(await verdictBy(replay(fromFile, "en")), path).toEqual(
          await verdictBy(sketchAt(solution, host, "en")),
        );
      }
    }
  });

  test("keeps no solutions, no folds round them, and only the drawing of a run", () => {
    for (const [, folder] of findExercises(course)) {
      for (const locale of ["en", "zh"]) {
        const { solutions, recordings } = exerciseIn(prepared, basename(folder), locale);
        expect(solutions).toEqual([]);
        expect(recordings.length).toBeGreaterThan(0);
        for (const trace of recordings.map((each) => parse(each.trace))) {
          expect(
            [trace.sites, trace.steps, trace.callCells, trace.warnings].flatMap((list) => [
              ...list,
            ]),
          ).toEqual([]);
          expect(trace.marks.step.some(Boolean) || trace.marks.kind.includes(Mark.Turn)).toBe(
            false,
          );
        }
      }
    }
    const text = JSON.stringify([...prepared.lessons.values()]);
    expect(text).not.toMatch(/When you have tried|The whole program/);
  });
});

test("every way of showing an answer's text is left out, and figures stay", async () => {
  const secret = adding("const secret = 1;");
  const prepared = await prepare(
    courseWith({
      "polygon/solution.ts": secret,
      "polygon/right/clockwise.ts": secret,
      "polygon/wrong/always-five.ts": "const secret = 1;",
      "polygon/other.ts": "const secret = 1;",
      "polygon/task.md": adding("[Another secret](other.ts)\n\n## Hint 2\n\n![](solution.ts?code)"),
      "lesson.md": adding(`![Kept](polygon/solution.ts)\n\n[Open](polygon/solution.ts)\n
![](polygon/other.ts?code)\n\n![](./house/../polygon/wrong/always-five.ts?code)\n
<details><summary>Kept too</summary>\n\n![](square.ts?code)\n\n</details>\n\n## The secret\n
<details><summary>A secret</summary>\n\n<details>\n\nsecret\n\n</details>\n
![](polygon/right/clockwise.ts?code)\n\nThe secret, explained.\n\n</details>`),
    }),
  );
  const text = JSON.stringify([...prepared.lessons.values()]);
  expect(text).not.toContain("secret");
  expect(text).toMatch(/"caption":"Kept".*Kept too/);
  expect(exerciseIn(prepared, "polygon").hints).toHaveLength(1);
  expect(prepared.warnings).toEqual([]);
});

test("a recording draws the solution's picture, in each locale", async () => {
  const solution = `left(9); const id = stamp(); penup(); forward(30); stamp(); clearstamp(id); pendown();
    fillcolor("red"); begin_fill(); circle(40); end_fill();\nwrite("Hi");\n//zh= write("你好");\n`;
  const course = courseWith({ "house/solution.ts": solution });
  const prepared = await prepare(course);
  for (const locale of ["en", "zh"]) {
    const [{ trace }] = exerciseIn(prepared, "house", locale).recordings;
    const original = await sketchAt(`${course}/01-shapes/house/solution.ts`, host, locale)();
    expect(toSvg(parse(trace))).toBe(toSvg(original));
  }
});

test("an exercise without check.ts finds its recording by the inputs that the page has", async () => {
  const { inputs, recordings } = JSON.parse(
    JSON.stringify(exerciseIn(await prepare("template"), "house")),
  );
  expect(await replay(recordings, "en")(inputs)).toMatchObject({ status: "done" });
});

test("a probed value survives being recorded", async () => {
  const course = courseWith({
    "polygon/check.ts": checkThat('await reference({}, [{ read: "value" }]);'),
    "polygon/solution.ts": adding(`const value = [
      new Map([["a", new Set([NaN, -0])]]), { b: undefined, c: [Infinity, null] }, Uint8Array.of(1), 2n,
    ];
    value.push(value);`),
  });
  const { recordings } = exerciseIn(await prepare(course), "polygon", "en");
  const published = replay(JSON.parse(JSON.stringify(recordings)), "en");
  const [{ value }] = (await published({}, [{ read: "value" }])).readings;
  expect(value.pop()).toBe(value);
  expect(value).toStrictEqual([
    new Map([["a", new Set([NaN, -0])]]),
    { b: undefined, c: [Infinity, null] },
    Uint8Array.of(1),
    2n,
  ]);
});

test.each([
  [
    "await reference({ seed: (await run()).segments.length });",
    /check.ts: asks `reference` for a new case when it judges .*starter.ts/,
  ],
  [
    "await reference({ seed: Math.floor(Math.random() * 1e9) });",
    /check.ts: asks `reference` for a new/,
  ],
  ['await reference({}, [{ read: "error" }]);', /solution.ts: gives its check a value that cannot/],
  ['(await run()).fail({ en: "No." });', /solution.ts: should pass, but the check says: No/],
])("a check that cannot be recorded is refused: %s", async (body, words) => {
  const course = courseWith({
    "polygon/check.ts": checkThat(body),
    "polygon/solution.ts": adding("const error = new Error();"),
  });
  await expect(prepare(course)).rejects.toThrow(words);
});

test("a case that was not recorded is never a verdict", async () => {
  const check = { goals: [{ title: { en: "" }, test: ({ reference }) => reference({ seed: 9 }) }] };
  await expect(judge(check, sketchOf(""), replay([], "en"))).rejects.toThrow("tell your teacher");
});

test("an example that repeats an answer is pointed out", async () => {
  const { warnings } = await prepare(
    courseWith({ "square.ts": readText("template/01-shapes/polygon/solution.ts") }),
  );
  expect(warnings).toEqual([
    expect.stringMatching(/square.ts: is published, and has 2 of the 2 lines/),
  ]);
});
