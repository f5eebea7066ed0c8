import { expect, test } from "vitest";
import { sentenceFor } from "../../src/checks/wording.ts";
import { loadCheck } from "../../src/course/check/load.ts";
import { readSketch } from "../../src/course/files.ts";
import { lex, toHtml } from "../../src/prose/markdown.ts";
import { readMistakes } from "../../src/course/mistakes.ts";
import { prepareCourse } from "../../src/course/prepare.ts";
import { readCourse } from "../../src/course/read-course.ts";
import { sketchAt } from "../../src/course/running.ts";
import { readLanguages } from "../../src/course/settings.ts";
import { verifyCourse } from "../../src/course/verify.ts";
import { host } from "../support/sketch.ts";
import { adding, checkThat, courseWith } from "./own-course.ts";

const BOTH = [".ts", ".py"];
const settings = (languages) => ({ "../course.json": JSON.stringify({ id: "a", languages }) });
const blockOf = ({ lessons }, id, locale = "en") =>
  lessons.get("01-shapes")[locale].blocks.find((block) => block.id === id);
const faultsOf = async (course) =>
  (await verifyCourse(course, host)).faults.map(({ message }) => message.replace(course, ""));

test("files with one stem are one sketch, in the reader's locale", async () => {
  const loaded = await readCourse(courseWith({}, BOTH), host);
  expect(loaded.course.languages).toEqual(["typescript", "python"]);
  expect(blockOf(loaded, "01-shapes/square", "zh").code).toEqual({
    typescript: expect.stringContaining("\n\n// 四条边，四个角。\nfor"),
    python: expect.stringContaining("\n\n# 四条边，四个角。\nfor"),
  });
  const { firstLineToEdit, solutions } = blockOf(loaded, "polygon");
  expect(firstLineToEdit).toEqual({ typescript: 4, python: 7 });
  expect(solutions.map(({ language }) => language)).toEqual(["typescript", "python"]);
});

test.each(["#zh", "# zh"])("%s translates a comment or a line of Python", (mark) => {
  const text = `if 1:\n    # Hi\n    ${mark} 你好\n    print("a")\n    ${mark}= print("甲")\n`;
  const path = `${courseWith({ "a.py": text })}/01-shapes/a.py`;
  expect(readSketch(path, "en")).toBe('if 1:\n    # Hi\n    print("a")\n');
  expect(readSketch(path, "zh")).toBe('if 1:\n    # 你好\n    print("甲")\n');
});

test.each(["py", "python", "Python"])("a fence marked %s is highlighted", (label) => {
  expect(toHtml(lex(`\`\`\`${label}\ndef f(): pass\n\`\`\``))).toContain('"code-keyword">def<');
});

test("an edit of Python is indented from its first line", () => {
  const course = courseWith({
    "house/solution.py": "def f():\n    if a:\n        # Why\n        b()\n        c()\n",
    "house/mistakes.txt": "mistake: m\nin: solution.py\n-     b()\n+     if d:\n+         b()",
    "house/wrong/w.py": "# expect: words\n",
  });
  expect(readMistakes(`${course}/01-shapes/house`)).toMatchObject([
    { name: "w", language: "python", expected: "words" },
    {
      language: "python",
      code: "def f():\n    if a:\n        # Why\n        if d:\n            b()\n        c()\n",
    },
  ]);
});

test.each([[[]], ["python"], [["Python"]], [["typescript", "ruby"]], [null]])(
  "course.json cannot have %j as its languages",
  (languages) => {
    expect(() => readLanguages(courseWith(settings(languages)))).toThrow(
      /course.json:1: "languages" must be a list of one or more of \["typescript","python"\], but/,
    );
  },
);

test("course.json may give only languages, but not beside a misspelt id", () => {
  const read = (text) => readLanguages(courseWith({ "../course.json": text }));
  expect(read('{ "languages": ["python", "python"] }')).toEqual(["python"]);
  expect(() => read('{ "ID": "a", "languages": ["python"] }')).toThrow("no usable id");
});

test("each sketch in a language that is left out is named", async () => {
  const error = await readCourse(courseWith(settings(["typescript"]), BOTH), host).catch(String);
  expect(error.match(/\w+\.py: is Python, which course.json leaves out/g)).toHaveLength(5);
});

test.each([
  [[".ts"], false],
  [BOTH, true],
])("building a course of %j, with solutions: %s, starts no Python", async (endings, solutions) => {
  const languages = new Set();
  const spy = (request, options) => {
    languages.add(request.program.language);
    return host(request, options);
  };
  await prepareCourse(courseWith({}, endings), spy, solutions);
  expect([...languages]).toEqual(["typescript"]);
});

test("a missing sketch is named in the language of its partner", async () => {
  const lacking = (changes) =>
    readCourse(
      courseWith({ "house/starter.ts": null, "house/solution.ts": null, ...changes }),
      host,
    );
  await expect(lacking({ "house/starter.py": "" })).rejects.toThrow("solution.py: is missing.");
  await expect(lacking({ "house/starter.py.txt": "", "house/solution.py": "" })).rejects.toThrow(
    "starter.py: is missing. Rename starter.py.txt",
  );
});

test("verify finds faults in Python beside sound TypeScript", { tags: "slow" }, async () => {
  const changes = {
    "square.py": adding("oops"),
    "house/solution.py": adding("forward(50)"),
    "polygon/starter.py": (text) =>
      text.replace("range(4)", "range(sides)").replace("90", "360 / sides"),
    "polygon/right/none.py": "",
  };
  expect(await faultsOf(courseWith(changes, BOTH))).toEqual([
    expect.stringMatching(/house.solution.py: should pass/),
    expect.stringMatching(/none.py: should pass/),
    expect.stringMatching(/starter.py: already passes/),
    expect.stringMatching(/square.py:\d+: .*oops/),
  ]);
});

test("a course of only Python verifies and publishes", { tags: "slow" }, async () => {
  const relink = (text) => text.replaceAll(".ts", ".py");
  const pages = ["lesson.md", "lesson.zh.md", "house/task.md", "house/task.zh.md"];
  const course = courseWith(
    {
      ...settings(["python"]),
      ...Object.fromEntries(pages.map((page) => [page, relink])),
      "figures/flower.py": "import turtle\nturtle.circle(50)",
      "polygon/mistakes.txt":
        "mistake: m\nexpect: lines\n- for i in range(sides):\n+ for i in [1]:",
    },
    [".py"],
  );
  expect(await faultsOf(course)).toEqual([]);
  for (const withSolutions of [true, false]) {
    const { code, solutions, recordings } = blockOf(
      await prepareCourse(course, host, withSolutions),
      "house",
    );
    expect(Object.keys(code)).toEqual(["python"]);
    expect(withSolutions ? solutions : recordings).toHaveLength(1);
  }
});

test("no Python answer is published without solutions", { tags: "slow" }, async () => {
  const secret = adding("secret = 1");
  const changes = {
    "polygon/solution.py": secret,
    "polygon/other.ts": "",
    "polygon/other.py": "secret = 1",
    "polygon/right/a.py": "secret = 1",
    "polygon/task.md": adding("[Another](other.ts)"),
    "lesson.md": adding(
      "[A](polygon/solution.ts)\n\n![](polygon/other.py?code)\n\n[B](polygon/right/a.py)",
    ),
    "square.py": () => readSketch("template/01-shapes/house/solution.py", "en"),
  };
  const course = courseWith(changes, BOTH);
  const textOf = ({ lessons }) => JSON.stringify([...lessons.values()]);
  expect(textOf(await prepareCourse(course, host, true))).toContain("secret");
  const prepared = await prepareCourse(course, host, false);
  expect(textOf(prepared)).not.toContain("secret");
  expect(prepared.warnings).toEqual([
    expect.stringMatching(/square.py: is published.*solution.py/),
  ]);
});

/** What a check says of a Python sketch, in an exercise whose solution is TypeScript. */
async function sayOf(python, changes) {
  const folder = `${courseWith(changes)}/01-shapes/house`;
  const { failure } = await (
    await loadCheck(folder)
  ).judge(sketchAt("a.py", host, "en", python), sketchAt(`${folder}/solution.ts`, host, "en"));
  return failure && sentenceFor(failure, "en");
}

test.each([
  ['(await run({}, [{ call: "countPaths", args: [] }])).values', "named `count_paths`"],
  ["(await run()).board", "`make_board(rows, cols)`"],
  ["await run({ params: { loopChance: 1 } })", '`param("loopChance", …)`'],
  [
    "(await run()).fail({ en: '`isExit(r) === true && \"aB\"`, `shift`, aB' })",
    '`is_exit(r) == True and "aB"`, `shift`, aB',
  ],
  ['const r = await run(); r.fail({ en: r.spell("myRows[0].length") })', "len(my_rows[0])"],
])("advice is spelt for Python: %s", async (body, words) => {
  expect(await sayOf("", { "house/check.ts": checkThat(body) })).toContain(words);
});

test("printed values are compared across languages by what they are", async () => {
  const changes = { "house/solution.ts": 'print(4 / 2, 1 < 2, null, [[1, "a"], [2.05]]);' };
  expect(await sayOf("print(4 / 2, 1 < 2, None, [(1, 'a'), (2.05,)])", changes)).toBeUndefined();
  for (const wrong of ["2.5, True, None", "2, False, None", "20, True, None"])
    expect(await sayOf(`print(${wrong}, [(1, 'a'), (2.05,)])`, changes)).toContain("line 1");
});
