import { crc32 } from "node:zlib";
import { readExercises } from "../exercises.js";
import { formatTime } from "../table.js";

const STUDENTS = 30;
const ENDLESS = "while (true) {}";

/** The language, and what a student wrote. `n` counts the cells of the table, and `i` is the student. */
const CLASSES = {
  "All right": ["ts", ({ right }, i) => right[i % right.length]],
  // Some of the known mistakes are endless too.
  "A fifth wrong, some endless": [
    "ts",
    ({ right, wrong }, i, n) => {
      if (n % 144 === 77) return `${right[0]}\n${ENDLESS}`;
      return n % 5 === 0 ? wrong[Math.floor(i / 5) % wrong.length] : right[i % right.length];
    },
  ],
  "All right, in Python": ["py", ({ right }, i) => right[i % right.length]],
};

export const title = `From choosing ${STUDENTS} students' files until the table is full`;

export async function measure(open) {
  const rows = [];
  for (const [Class, [extension, write]] of Object.entries(CLASSES)) {
    const exercises = readExercises(extension);
    const page = await open("#/playground");
    await page.goto(new URL("#/class", page.url()).href);
    const files = Array.from({ length: STUDENTS }, (_, i) =>
      handIn(i, exercises, extension, write),
    );
    const watch = await page.evaluateHandle(startWatching);
    const cpuBefore = await cpuTime(page);
    await page.locator("main input[type=file]").setInputFiles(files);
    await page.locator('.class-progress[aria-busy="false"]').waitFor({ timeout: 900_000 });
    const { took, longest } = await watch.evaluate((stop) => stop());
    const cpu = (await cpuTime(page)) - cpuBefore;

    const count = async (state) => String(await page.locator(`.outcome.${state}`).count());
    rows.push({
      Class,
      Passed: await count("passed"),
      Failed: await count("failed"),
      Crashed: await count("crashed"),
      Target: "60 s",
      Time: `${(took / 1000).toFixed(1)} s`,
      "CPU time": `${cpu.toFixed(0)} s`,
      "Longest main-thread task": longest > 0 ? formatTime(longest) : "under 50 ms",
    });
    await page.context().close();
  }
  return rows;
}

function handIn(i, exercises, extension, write) {
  const work = exercises.map((exercise, column) => {
    const code = write(exercise, i, i * exercises.length + column);
    // A statement of their own, so that no two students share even their compiled code.
    const [id, own] =
      extension === "py"
        ? [`#python:${exercise.id}`, `student${i} = ${i}`]
        : [exercise.id, `const student${i} = ${i};`];
    return [id, { version: 1, code: `${code}\n${own}\n` }];
  });
  const content = {
    ...{
      format: "turtle-maze-work",
      version: 2,
      course: "turtle-maze",
      student: `Student ${i + 1}`,
    },
    ...{ savedAt: Date.now(), work: Object.fromEntries(work), mazes: {} },
  };
  const checksum = crc32(JSON.stringify(content)).toString(16).padStart(8, "0");
  const buffer = Buffer.from(JSON.stringify({ ...content, checksum }));
  return { name: `student-${i + 1}.json`, mimeType: "application/json", buffer };
}

/** In seconds, over all of the browser's processes. */
async function cpuTime(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

function startWatching() {
  let [start, longest] = [0, 0];
  addEventListener("change", () => (start = performance.now()), true);
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: "longtask" });
  return () => ({ took: performance.now() - start, longest });
}
