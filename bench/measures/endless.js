import { settled, type, typeFirst } from "../notebook.js";
import { formatTime, summarise } from "../table.js";

const ROUNDS = 5;
/** For spare workers to start, as they would while a student thinks. */
const REST_MILLISECONDS = 1000;

const SKETCHES = {
  "Empty loop": "while (true) {}",
  "Loop that draws": "while (true) { forward(100); left(91); }",
  "Loop that prints": 'for (let i = 0; i >= 0; i++) print("round", i);',
  "Loop that fills a queue":
    "const queue = [[0, 0]];\nfor (const [r, c] of queue) queue.push([r, c + 1]);",
  "Loop that fills an object": "const seen = {};\nfor (let i = 0; ; i++) seen[`${i},0`] = true;",
  "Loop that grows and reads a text": 'let s = "";\nwhile (s[s.length - 1] !== "y") s += "x";',
  "Recursion with no base case": "function down(n) { return down(n - 1) + 1; }\ndown(10);",
  "Recursion through forEach":
    "function visit(n) { [1, 2].forEach((i) => visit(n + i)); }\nvisit(0);",
  "Maze search that marks nothing": `const { size, x0, y0 } = makeBoard(15, 20);
const route = givenRoute();
function search(r, c) {
  goto(x0 + c * size, y0 - r * size);
  for (const [i, j] of route[r][c]) search(i, j);
}
search(0, 0);`,
};

const PYTHON_SKETCHES = {
  "Python: empty loop": "while True:\n    pass",
  "Python: loop that draws": "from turtle import *\nwhile True:\n    forward(100)\n    left(91)",
  "Python: loop that fills a queue":
    "queue = [(0, 0)]\nwhile queue:\n    r, c = queue.pop(0)\n    queue += [(r, c + 1), (r + 1, c)]",
  "Python: recursion with no base case": "def down(n):\n    return down(n - 1) + 1\ndown(10)",
};

export const title = `From an edit until an endless sketch is reported, ${ROUNDS} rounds`;

export async function measure(open) {
  return [
    ...(await timeSketches(await open("#/playground"), SKETCHES)),
    ...(await timeSketches(await open("#/playground", { language: "Python" }), PYTHON_SKETCHES)),
  ];
}

async function timeSketches(page, sketches) {
  await typeFirst(page, "print(1)");
  const rows = [];
  for (const [Sketch, code] of Object.entries(sketches)) {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      rounds.push(await timeEdit(page, code));
      await type(page, "print(100)");
      await settled(page);
      await page.waitForTimeout(REST_MILLISECONDS);
    }
    const { Median, Worst } = summarise(rounds.map(({ reported }) => reported));
    const longest = Math.max(...rounds.map(({ longestTask }) => longestTask));
    // Chromium reports only the tasks that take 50 ms or more.
    const task = longest > 0 ? formatTime(longest) : "under 50 ms";
    rows.push({ Sketch, Target: "2,000 ms", Median, Worst, "Longest main-thread task": task });
  }
  await page.context().close();
  return rows;
}

async function timeEdit(page, code) {
  const watch = await page.evaluateHandle(startWatching);
  await type(page, code);
  // Fails if the sketch ended in any other way than at a limit.
  await page.locator(".run-status.problem", { hasText: /stopped|keeps calling/i }).waitFor();
  const reported = await watch.evaluate(async ({ edited, done }) => (await done) - (await edited));
  await settled(page);
  return { reported, longestTask: await watch.evaluate(({ tasks }) => Math.max(0, ...tasks)) };
}

function startWatching() {
  const tasks = [];
  new PerformanceObserver((list) =>
    tasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: "longtask" });
  const edited = new Promise((resolve) =>
    addEventListener("beforeinput", () => resolve(performance.now()), true),
  );
  return { tasks, edited, done: window.timeWhenDone(".run-status p") };
}
