import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { writeSet, writeSetLink } from "../../src/assignment/formats.ts";
import { writeFiles } from "../../src/course/package.ts";
import { FACTORIAL, SET } from "../assignment/samples.ts";
import { handInText } from "../classroom/class.ts";
import { folder, turtleMaze } from "../cli/command.ts";
import { violationsOn } from "./axe.ts";
import { litLineOf } from "./looking.ts";
import { eventually, journey, lessonFile, useNotebook } from "./notebook.ts";

const open = useNotebook();

const STARTER = "function flatten(items) {\n}\n\nprint(flatten([1, [2]]));";
const SOLUTION = `function flatten(items) {
  return items.flatMap((it) => (Array.isArray(it) ? flatten(it) : it));
}`;
const ANNS = `function flatten(items) {
  if (items.length === 0) return [];
  const head = items[0], tail = items.slice(1);
  if (typeof head === "number") return [head, ...flatten(tail)];
  return [...flatten(head), ...flatten(tail)];
}`;
const BOS = `// My own work\n${ANNS.replaceAll("head", "first").replaceAll("tail", "rest")}`;
const CYS = "const flatten = (items) => items.flat(99);\nprint(flatten([]));";
const MARKUP = '<img src=x onerror="document.title=1">';

const upload = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });
const field = ({ page }, name) => page.getByRole("textbox", { name, exact: true });
const readiness = (teacher) => eventually(() => teacher.status("Exercise status"));
const checked = ({ page }) => page.locator('.class-progress[aria-busy="false"]').waitFor();
const cells = ({ page }) =>
  eventually(() =>
    page.locator(".outcome:not(.notStarted)").evaluateAll((all) => all.map((it) => it.ariaLabel)),
  );

async function downloaded(notebook, button) {
  const [download] = await Promise.all([
    notebook.page.waitForEvent("download"),
    notebook.button(button).click(),
  ]);
  return upload(download.suggestedFilename(), readFileSync(await download.path()));
}

async function choose(notebook, button, files) {
  const [chooser] = await Promise.all([
    notebook.page.waitForEvent("filechooser"),
    notebook.button(button).click(),
  ]);
  await chooser.setFiles(files);
}

async function verdictOn(student, code) {
  await student.enter(code);
  await student.button("Check").click();
  await student.page.locator(".checks:not(.stale) .verdict").waitFor();
  return student.status("Check result");
}

async function handIn(student, name) {
  await student.visit("#/work");
  await student.page.getByLabel("Your name").fill(name);
  return downloaded(student, "Save my work as a file");
}

journey("an exercise is written, given out, handed in, marked and answered", async () => {
  const teacher = await open("#/author");
  await field(teacher, "Title").fill("Flatten");
  await field(teacher, "Task").fill("Return the numbers of a **nested** list.");
  await field(teacher, "Starter").fill(SOLUTION);
  await field(teacher, "Solution").fill(SOLUTION);
  await field(teacher, "Example calls").fill("flatten([]) -> [0]\nflatten([1, [2, [3, [4]]], 5])");
  await teacher.page.getByLabel("The answer must come from recursion").check();
  await teacher.button("Add a hint").click();
  await teacher.page.keyboard.type("An item may be a list.");
  await teacher.page.getByText("The solution fails. flatten([]) should return [0]").waitFor();
  await field(teacher, "Example calls").fill("flatten([]) -> []\nflatten([1, [2, [3, [4]]], 5])");
  await readiness(teacher).toBe("Not ready: see “Starter”");
  await teacher.button("Give out…").click();
  await teacher.page.getByRole("dialog").getByText("The starter already passes").waitFor();
  expect(await field(teacher, "Link for students").count()).toBe(0);
  await teacher.escapeDialog();
  await field(teacher, "Starter").fill(STARTER);

  await teacher.page.reload();
  await readiness(teacher).toBe("Ready: judged by its example calls");
  expect(await teacher.page.locator(".student-view strong").innerText()).toBe("nested");
  expect(await violationsOn(teacher.page)).toEqual([]);
  await teacher.button("Give out…").click();
  const link = new URL(await field(teacher, "Link for students").inputValue()).hash;
  const file = await downloaded(teacher, "Save as a file");
  expect(`${file.buffer}`).not.toContain("flatMap");
  await teacher.escapeDialog();

  const [ann, bo, cy] = [await open(link), await open(link), await open("#/work")];
  await choose(cy, "Open your teacher’s file…", file);
  await ann.button("Hint 1 of 1").click();
  expect(await ann.code()).toBe(STARTER);
  expect(await verdictOn(ann, ANNS)).toMatch(/^Passed/);
  expect(await violationsOn(ann.page)).toEqual([]);
  expect(await verdictOn(bo, BOS)).toMatch(/^Passed/);
  expect(await verdictOn(cy, CYS)).toMatch(/without recursion/);
  await cy.visit("#/playground");
  await cy.enter("circle(40);");
  const files = [await handIn(ann, "Ann"), await handIn(bo, "Bo"), await handIn(cy, "Cy")];

  await teacher.visit("#/class");
  await choose(teacher, "Choose files", files);
  await cells(teacher).toEqual([
    "Passed · Ann · Flatten · Hints opened: 1 · Much like the code of Bo",
    "Passed · Bo · Flatten · Much like the code of Ann",
    "1/2 Failed · Cy · Flatten",
  ]);
  await teacher.page.getByRole("button", { name: /^Passed · Bo/ }).click();
  await teacher.button("Show side by side").click();
  expect(await teacher.page.locator(".side pre:last-child").allInnerTexts()).toEqual([BOS, ANNS]);
  await field(teacher, "Comment").fill(`Please explain line 4 to me. ${MARKUP}`);
  await teacher.page.getByRole("combobox", { name: "Mark" }).selectOption("Not passed");
  expect(await violationsOn(teacher.page)).toEqual([]);
  await teacher.button("Next student").click();
  await field(teacher, "Comment").fill("Now without flat.");
  await teacher.button("Step through it").click();
  await teacher.settled();
  await teacher.seek(1);
  expect(await litLineOf(teacher)).toBe("print(flatten([]));");
  await teacher.button("Close").click();
  await teacher.page.getByRole("button", { name: "1 · Own sketches · Cy" }).click();
  expect(await teacher.code()).toBe("circle(40);");

  await cy.visit(link);
  expect(await verdictOn(cy, SOLUTION)).toMatch(/^Passed/);
  await teacher.page.reload();
  await choose(teacher, "Add files", await handIn(cy, "Cy"));
  await cells(teacher).toEqual([
    expect.stringMatching(/^Passed · Ann/),
    "Marked not passed · Bo · Flatten · Much like the code of Ann · You have commented",
    "Passed · Cy · Flatten · The code has changed since your feedback · You have commented",
  ]);
  const csv = `${(await downloaded(teacher, "Download CSV")).buffer}`.slice(1).trim();
  expect(Papa.parse(csv, { header: true }).data[1]).toMatchObject({
    Passed: "0",
    "C. Koch's curve": "Not started",
    Flatten: "Not passed (teacher’s mark; the check says: Passed)",
    "Comment: Flatten": `Please explain line 4 to me. ${MARKUP}`,
  });
  const feedback = unzipSync((await downloaded(teacher, "Download feedback")).buffer);
  expect(Object.keys(feedback)).toEqual(["Bo - feedback.json", "Cy - feedback.json"]);
  const bos = upload("Bo - feedback.json", feedback["Bo - feedback.json"]);
  expect(`${bos.buffer}`).not.toMatch(/Ann|Cy|flat\./);

  await choose(ann, "Open your teacher’s file…", bos);
  await ann.page.getByRole("heading", { name: "Is this feedback yours?" }).waitFor();
  await choose(bo, "Open your teacher’s file…", bos);
  await bo.page.getByText("The feedback is added.").waitFor();
  await bo.visit("#/");
  await bo.page.locator(".route.assigned").getByRole("link", { name: "Flatten" }).click();
  expect(await bo.page.locator(".task .feedback").innerText()).toMatch(
    /Mark: Not passed\s+Please explain line 4 to me. <img src=x/,
  );
  expect(await bo.code()).toBe(BOS);

  await teacher.button("Delete class data…").click();
  await teacher.button("Delete class data").click();
  await teacher.page.locator(".invitation").waitFor();
  await teacher.page.reload();
  await teacher.page.locator('.invitation[aria-busy="false"]').waitFor();
  expect(await teacher.page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/explain/);
  expect(await teacher.button("Delete class data…").count()).toBe(0);
});

test("the class is checked only by the teacher's own copy, as it is now", async () => {
  const easier = { ...FACTORIAL, examples: "factorial(0) -> 1", isRecursive: false };
  const assignment = { version: 1, set: "", setAt: 1, givenAt: 1, place: 0, exercise: easier };
  const work = {
    "#assigned-k3j9x2": { name: MARKUP, assignment },
    "#python:#assigned-k3j9x2": "def factorial(n): return 1",
  };
  const teacher = await open("#/class");
  await choose(teacher, "Choose files", [
    upload("ann.json", handInText("Ann", work)),
    upload("bo.json", writeSet({ ...SET, exercises: [easier] })),
  ]);
  await cells(teacher).toEqual([`Not checked · Ann · ${MARKUP}`]);
  await teacher.page.getByText("This file holds exercises").waitFor();

  await teacher.visit("#/author");
  await choose(teacher, "Open a file…", upload("own.json", writeSet(SET)));
  await readiness(teacher).toMatch(/^Ready/);
  await teacher.visit("#/class");
  await cells(teacher).toEqual(["0/2 Failed · Ann · Factorial 阶乘"]);
  await teacher.page.locator(".outcome.failed").click();
  await teacher.page.getByText("The student has another version").waitFor();
  await teacher.escapeDialog();

  await teacher.visit("#/author/k3j9x2");
  await field(teacher, "Solution").fill("def factorial(n): oops");
  await teacher.visit("#/class");
  await cells(teacher).toEqual(["Not checked · Ann · Factorial 阶乘"]);
});

test("the teacher is told of a solution that was opened first, and of one that was pasted", async () => {
  const [ann, bo] = [await open("#/exercise/carve"), await open("#/lesson/01-carve-a-maze")];
  await ann.button("Compare").click();
  await ann.page.locator(".code-diff").waitFor();
  await ann.closeCompare();
  await ann.enter(lessonFile("01-carve-a-maze/carve/solution.ts"));
  await bo.page.locator("details:has([data-solves=carve]) > summary").click();
  await bo.visit("#/exercise/carve");
  await bo.enter("forward(1);");
  const files = [await handIn(ann, "Ann"), await handIn(bo, "Bo")];
  await ann.page.getByText("whether you saw a reference solution").waitFor();

  await ann.visit("#/class");
  await choose(ann, "Choose files", files);
  await cells(ann).toEqual(
    [
      "Passed · Ann · Carve the maze · Saw the reference before passing · Much like the reference",
      "0/6 Failed · Bo · Carve the maze · Saw the reference before passing",
    ].map((label) => expect.stringContaining(label.replace(/^0\/6 /, ""))),
  );
  await checked(ann);
  expect(await violationsOn(ann.page)).toEqual([]);
});

const HOSTILE = {
  ...FACTORIAL,
  title: `${MARKUP} *a*`,
  task: `## Steps\n\n${MARKUP} <script>document.title=1</script> [go](javascript:document.title=1)
![](http://127.0.0.1:9/a.png) <a href="http://x/<py>">a</a><a href="http://x/</py>">b</a>
<p class="verdict met" style="position: fixed">All passed</p> <form><input name=a></form> x<sup>2</sup>

\`\`\`py
if a<b: pass`,
  hints: ["*Think* <iframe src=#></iframe>"],
};

test("a set's text runs nothing and loads nothing, in the page or as a course folder", async () => {
  const drawn = { ...HOSTILE, id: "b", title: "Line", language: "typescript", answers: "5 0 )" };
  Object.assign(drawn, { examples: "", isRecursive: false, starter: "", task: "Draw it." });
  const set = {
    ...SET,
    exercises: [HOSTILE, { ...drawn, solution: "forward(9 * input().length);" }],
  };
  const notebook = await open(`#/assignment/${writeSetLink(set)}`);
  const { page } = notebook;
  await notebook.button("Hint 1 of 1").click();
  await page.locator(".hint em").waitFor();
  expect(await page.locator("h1").innerText()).toBe(HOSTILE.title);
  const unwanted = ":is(img, script, iframe, form, input, [style], [href], .verdict)";
  expect(await page.locator(`.task ${unwanted}`).count()).toBe(0);
  expect(await page.locator(".task sup").innerText()).toBe("2");
  await page.locator(".neighbours a").click();
  await page.locator(".goal .stage").waitFor();
  await notebook.button("Remove this exercise and my work on it").click();
  await notebook.button("Undo").click();
  await page.getByRole("heading", { name: "Line" }).waitFor();

  await notebook.visit("#/author");
  await choose(notebook, "Open a file…", upload("set.json", writeSet(set)));
  await readiness(notebook).toMatch(/^Ready/);
  await notebook.button("Give out…").click();
  await page.getByRole("checkbox", { name: "Line" }).check();
  await page.getByLabel("Name of the set").fill("Week");
  const files = unzipSync((await downloaded(notebook, "Export as a course folder")).buffer);
  expect(await violationsOn(page)).toEqual([]);
  const entries = Object.entries(files).filter(([path]) => !path.endsWith("/"));
  writeFiles(folder, new Map(entries));
  const tasks = entries.filter(([path]) => path.endsWith("task.md"));
  expect(tasks.map(([, bytes]) => Buffer.from(bytes)).join()).not.toMatch(
    /(?<!\\)<(img|script|iframe)|javascript:/,
  );
  expect((await turtleMaze("verify", join(folder, "Week"))).stdout).toMatch(/^✓ No faults/);
});

test("a draft is tried as a student, copied, deleted and brought back, and nothing leaks", async () => {
  const teacher = await open("#/author");
  const { page } = teacher;
  await choose(teacher, "Open a file…", upload("set.json", "Notes"));
  await page.getByText("This is not a file of exercises").waitFor();
  await choose(
    teacher,
    "Open a file…",
    upload("set.json", writeSet({ ...SET, exercises: [FACTORIAL] })),
  );
  await readiness(teacher).toMatch(/^Ready/);
  const stored = () => page.evaluate(() => Object.keys(localStorage).sort());
  const before = await stored();
  await teacher.button("Try it as a student").click();
  expect(await verdictOn(teacher, FACTORIAL.solution)).toMatch(/^Passed/);
  await teacher.button("Close").click();
  expect(await stored()).toEqual(before);

  await teacher.button("Make a copy").click();
  await eventually(() => field(teacher, "Title").inputValue()).toMatch(/\(copy\)$/);
  await teacher.button("Delete this exercise").click();
  await eventually(() => field(teacher, "Title").inputValue()).toBe(FACTORIAL.title);
  await teacher.button("Undo").click();
  await eventually(() => field(teacher, "Title").inputValue()).toMatch(/\(copy\)$/);

  await teacher.button("Remove hint 1").click();
  await teacher.button("Earlier versions").click();
  await page.locator(".author .menu button").first().click();
  await eventually(() => field(teacher, "Hint 1").inputValue()).toBe(FACTORIAL.hints[0]);
});
