/** @module-tag slow */
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { stringify } from "devalue";
import { expect, test } from "vitest";
import { CHECK_LIMITS } from "../../src/course/check/load.ts";
import { prepareCourse } from "../../src/course/prepare.ts";
import { readCourse } from "../../src/course/read-course.ts";
import { verifyCourse } from "../../src/course/verify.ts";
import { host as realHost } from "../support/sketch.ts";
import { adding, checkThat, courseWith } from "./own-course.ts";

CHECK_LIMITS.seconds = 1;

/** Each course here is the template with a change or two, so most runs are the same in all. */
const traces = new Map();
async function host(request) {
  const key = stringify(structuredClone(request));
  if (!traces.has(key)) traces.set(key, await realHost(request));
  return structuredClone(traces.get(key));
}

async function faultsIn(course) {
  const { faults } = await verifyCourse(course, host);
  return faults.map(({ message }) =>
    message
      .replaceAll(course + sep, "")
      .replaceAll(sep, "/")
      .replace(/^01-shapes\//, ""),
  );
}

const check = (source) => ({ "polygon/check.ts": source });
const listing = (mistakes) => ({ "house/mistakes.txt": mistakes });
const importing = (line) => check((text) => `\n${line}\n${text}`);
const asking = (question, calls) => ({
  ...inLesson(`[What?](f.ts?predict=${question})`),
  "f.ts": `const f = (n) => Array(n).fill(0); ${calls}`,
});
const inLesson = (markdown) => ({
  "lesson.md": (text) => text.replace("\n\n", `\n\n${markdown}\n\n`),
});

/** A build refuses these too. */
const BREAKING = [
  [check(checkThat("const = 1;")), /^polygon\/check.ts:3: has a syntax error/],
  [check("export const check = 1;"), /^polygon\/check.ts: has no default export/],
  [check("export default { goals: [] };"), /^polygon\/check.ts: `goals` is missing/],
  [check(checkThat("").replace('{ en: "Goal" }', '"Goal"')), /check.ts: `goals.0.title` is/],
  [check("type A = 1;\n\nthrow new Error('Oh');"), /^polygon\/check.ts:3: throws Error: Oh/],
  [check(checkThat("await run();\n(await run()).lines.length;")), /check.ts:4: throws TypeError/],
  [check(checkThat("(await run()).fail('No');")), /check.ts:3: `fail` needs its words/],
  [check("\nwhile (true);"), /^polygon\/check.ts: does not end/],
  [
    check(checkThat("await run();\nup: for (;;) for (const a of [1]) continue up;")),
    /check.ts: the goal “Goal” does not end/,
  ],
  [check(checkThat("await new Promise(() => {});")), /check.ts: the goal “Goal” does not end/],
  [check(checkThat("process.exit();")), /check.ts: .*ends the process/],
  [check(checkThat("do await run(); while (true)")), /check.ts:3: .* more than 1000 runs/],
  [check(checkThat("run();")), /check.ts: .* `await` missing/],
  [
    importing('import { readFileSync } from "node:fs"; readFileSync;'),
    /check.ts:2: imports "node:fs", but/,
  ],
  [importing('import "../../../outside.ts";'), /check.ts:2: imports .* files of its own course/],
  [importing('import "./gone.ts";'), /check.ts:2: imports "\.\/gone.ts", which does not exist/],
  [importing('import "./solution.ts";'), /check.ts:2: .* which is a sketch/],
  [
    importing('import { findLop } from "turtle-maze/check"; findLop;'),
    /check.ts:2: imports `findLop`/,
  ],
  [importing('import "./mistakes.txt";'), /check.ts:2: .* which is not a .ts/],
  [inLesson("![](polygon/mistakes.txt?code)"), /^lesson.md:3: .*mistakes.txt would not be pub/],
  [importing('await import("fs");'), /check.ts:2: can import only with/],
  [{ ...importing('import "../help.ts";'), "help.ts": "\n\nnull.a;" }, /^help.ts:3: throws/],
  [{ "house/checks.ts": "" }, /^house\/checks.ts: must be named check.ts/],
  [{ "polygon/starter.ts": null }, /^polygon\/starter.ts: is missing/],
  [
    { "polygon/starter.ts": null, "polygon/starter.ts.txt": "" },
    /^polygon\/starter.ts: is missing. Rename starter.ts.txt/,
  ],
  [
    { "../02-next/lesson.md.txt": "# Next" },
    /^02-next\/lesson.md: is missing. Rename lesson.md.txt/,
  ],
  [{ "polygon/task.md": "No title" }, /^polygon\/task.md: must begin with/],
  [{ "draft/starter.ts": "" }, /^draft\/task.md: is missing/],
  [{ "../02-next/lesson.zh.md": "# 二" }, /^02-next\/lesson.md: is missing/],
  [
    { "lesson.zh.md": (text) => text.replace("[](house/task.md)", "") },
    /^lesson.zh.md: does not link .*house/,
  ],
  [{ "../course.json": '{\n id: "mine" }' }, /^course.json:2: is not JSON/],
  [{ "../course.json": '{ "id": 7 }' }, /^course.json: has no usable id/],
  [{ "../course.md": Buffer.from([35, 32, 0xc4, 0xe3]) }, /^course.md:1: is not UTF-8/],
  [{ "figures/flower.ts": "// One\n//zh 一\noops();" }, /^figures\/flower.ts:3: `oops`/],
  [{ "house/solution.ts": "\nforwar(1);" }, /^house\/solution.ts:2: `forwar`/],
  [inLesson("[Gone](gone.ts)"), /^lesson.md:3: needs gone.ts, which does not exist/],
  [inLesson("Look: ![A cat](cat.png)"), /^lesson.md:3: needs cat.png/],
  [{ ...inLesson("![](big.png)"), "big.png": Buffer.alloc(1_000_001) }, /^big.png: is 1.1 MB/],
  [{ ...inLesson("[Sheet](a.pdf)"), "a.pdf": "" }, /^lesson.md:3: a.pdf would not be published/],
  [inLesson("Try [this](figures/flower.ts)."), /^lesson.md:3: .* a paragraph of its own/],
  [inLesson("[Mine](my sketch.ts)"), /^lesson.md:3: .* a space in a name as %20/],
  [inLesson("See [more](#/lesson/02-more)."), /^lesson.md:3: links to #\/lesson\/02-more, which/],
  [inLesson("[Again](square.ts)"), /^lesson.md:\d+: opens square.ts twice/],
  [inLesson("![](square.ts?seed=x)"), /^lesson.md:3: seed= needs a whole number/],
  [inLesson("![](square.ts?maze=huuge)"), /^lesson.md:3: maze= needs one of: tiny/],
  [inLesson("<details>\n\n[A card](square.ts)\n\n</details>"), /^lesson.md:5: .* inside <details>/],
];

const SURPRISING = [
  [{ "square.ts": "\nwhile (true) {}" }, /^square.ts:2: /],
  [{ "square.ts": "dot(1);\ndot(2);\n//zh= oops();" }, /^square.ts:3: `oops`/],
  [{ "polygon/starter.ts": "\n\nforward(;" }, /^polygon\/starter.ts:3: /],
  [
    { "house/starter.ts": adding("left(60); forward(200); right(120); forward(200);") },
    /starter.ts: already passes/,
  ],
  [{ "house/solution.ts": "penup(); forward(9);" }, /^house\/solution.ts: draws nothing/],
  [
    { "polygon/solution.ts": adding("forward(80);") },
    /^polygon\/solution.ts: should pass, but .* 3 lines/,
  ],
  [{ "polygon/solution-b.ts": "" }, /^polygon\/solution-b.ts: should pass/],
  [{ "polygon/right/clockwise.ts": adding("dot(;") }, /^polygon\/right\/clockwise.ts:\d+: /],
  [
    { "house/wrong/fine.ts": readFileSync("template/01-shapes/house/solution.ts") },
    /fine.ts: is a known mistake, but it passes/,
  ],
  [listing("mistake: none\n- right(120);\n+ left(240);"), /^house.mistakes.txt:1: is a known mis/],
  [
    listing("\nmistake: a\nexpect: chimney\n- right(120);"),
    /^house.mistakes.txt:2: expects “chimney”, but the check says/,
  ],
  [listing("mistake: a\n- gone();"), /^house.mistakes.txt:2: solution.ts has no line “gone\(\);”/],
  [
    { "house/wrong/a.ts": "// expect: roof" },
    /^house\/wrong\/a.ts:1: expects “roof”, but .* not drawn/,
  ],
  [inLesson("![](square.ts?sise=3)"), /^lesson.md:3: sets "sise", but square.ts reads no/],
  [inLesson("[Where?](square.ts?predict=2)"), /^lesson.md:3: asks about move 2/],
  [inLesson("[What?](square.ts?predict=print-1)"), /asks about line 1, but square.ts prints 0/],
  [asking("call-3", "f(1); f(2);"), /asks about call 3, but f.ts has 2 in its call tree/],
  [asking("return-1", "try { f(-1); } catch {}"), /asks about call 1, but in f.ts that gives no/],
  [asking("return-1", "f(99);"), /asks about call 1, but in f.ts the answer is empty or too long/],
];

const byFault = (rows) => rows.map(([changes, fault]) => [fault, changes]);

test.each(byFault(BREAKING))("verify and build both say %s", async (fault, changes) => {
  const course = courseWith(changes);
  const faults = await faultsIn(course);
  expect(faults).toEqual([expect.stringMatching(fault)]);
  await expect(prepareCourse(course, host, true)).rejects.toThrow(
    faults[0].split(": ")[0].replaceAll("/", sep),
  );
});

test.each(byFault(SURPRISING))("verify says %s", async (fault, changes) => {
  expect(await faultsIn(courseWith(changes))).toEqual([expect.stringMatching(fault)]);
});

test("every fault is reported, not just the first", async () => {
  const course = courseWith({
    ...inLesson("[One](one.ts)\n\n[Two](two.ts)"),
    "house/starter.ts": "oops();",
    "polygon/check.ts": "",
    "../02-more/lesson.md": "# More\n\n[](house/task.md)",
    "../02-more/house/task.md": "# Again",
    "../02-more/house/starter.ts": "",
  });
  expect((await faultsIn(course)).map((fault) => fault.split(": ")[0]).sort()).toEqual([
    "02-more/house",
    "02-more/house/solution.ts",
    "house/starter.ts:1",
    "lesson.md:3",
    "lesson.md:5",
    "polygon/check.ts",
  ]);
});

test("a course as teachers really keep one has no faults", async () => {
  const course = courseWith({
    "../../tsconfig.json": '{ "extends": "./gone.json", ',
    "../../package.json": '{ "type": "commonjs", ',
    "../02-只有 words/lesson.md":
      "# Words\n\n![A cat](<my cat.SVG>)\n\nSee [the house](#/exercise/我的%20房子).",
    "../02-只有 words/my cat.SVG": "<svg/>",
    "polygon/wrong/._always-five.ts": "",
    "polygon/wrong/empty.ts": "",
    "polygon/sides.json": "[3, 5, 8]",
    "shared.ts": 'export { default as SIDES } from "./polygon/sides.json";',
    "polygon/check.ts": (text) =>
      text
        .replace(/const SIDES.*/, 'import { SIDES } from "../shared";')
        .replace("type Stretch", "Stretch"),
    "lesson.md": (text) => text.replace("house/", "我的%20房子/"),
    "lesson.zh.md": (text) => text.replace("house/task.md", "<我的 房子/task.md>"),
  });
  renameSync(join(course, "01-shapes/house"), join(course, "01-shapes/我的 房子"));
  const clean = await readCourse(course, host);
  expect(clean.course.lessons[1].summary.en).toMatch(/^See <a/);
  expect(clean.lessons.get("02-只有 words").en.blocks[0].html).toContain(
    `src="data:image/svg+xml;base64,${btoa("<svg/>")}"`,
  );

  for (const file of readdirSync(course, { recursive: true }).filter((name) =>
    /\.(md|ts|json)$/.test(name),
  )) {
    const path = join(course, file);
    writeFileSync(
      path,
      `\ufeff${readFileSync(path, "utf8").trimEnd().replaceAll("\n", "\r\n")}\r\n`,
    );
  }
  expect(await faultsIn(course)).toEqual([]);
  expect(await readCourse(course, host)).toEqual(clean);
});
