import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { selectLanguage } from "../notebook.js";
import { formatTime, median } from "../table.js";

const ROUNDS = 5;
const PYODIDE = "node_modules/pyodide";
const PYODIDE_FILES = `pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm python_stdlib.zip
  pyodide-lock.json`.split(/\s+/);

export const title = `Starting Python in a fresh profile, from this computer, median of ${ROUNDS} rounds`;

export async function measure(open) {
  const server = createServer(sirv(PYODIDE)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const [ours, bare] = [[], []];
  let longest = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const page = await open("#/playground");
    const { time, tasks } = await selectLanguage(page).evaluate(choosePython);
    ours.push(time);
    longest = Math.max(longest, ...tasks);
    await page.context().close();

    const blank = await open.blank();
    await blank.goto(`http://127.0.0.1:${server.address().port}/package.json`);
    bare.push(await blank.evaluate(bootPyodide));
    await blank.context().close();
  }
  server.close();

  const megabytes = (files) =>
    `${(files.reduce((sum, { length }) => sum + length, 0) / 1e6).toFixed(1)} MB`;
  const folder = "dist/interpreters/python";
  return [
    {
      Until: "our first picture",
      Time: formatTime(median(ours)),
      Gzipped: megabytes(readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`))),
      "Longest main-thread task": longest > 0 ? formatTime(longest) : "under 50 ms",
    },
    {
      Until: "bare Pyodide has booted",
      Time: formatTime(median(bare)),
      Gzipped: megabytes(PYODIDE_FILES.map((name) => gzipSync(readFileSync(`${PYODIDE}/${name}`)))),
      "Longest main-thread task": "",
    },
  ];
}

async function choosePython(select) {
  const tasks = window.watchLongTasks();
  const start = performance.now();
  select.value = "python";
  select.dispatchEvent(new Event("change", { bubbles: true }));
  const status = () => document.querySelector(".run-status p")?.textContent ?? "";
  const states = [
    () => status().includes("Python"),
    () => status().startsWith("Finished"),
    () => document.querySelector('.stage-frame .stage[aria-busy="false"]'),
  ];
  for (const isReached of states) while (!isReached()) await new Promise(requestAnimationFrame);
  return { time: (await window.timeWhenRendered()) - start, tasks };
}

async function bootPyodide() {
  const script = `import { loadPyodide } from "${location.origin}/pyodide.mjs";
    postMessage((await loadPyodide({ indexURL: "${location.origin}/" })).runPython("1 + 1"));`;
  const start = performance.now();
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(url, { type: "module" });
  await new Promise((resolve, reject) =>
    Object.assign(worker, { onmessage: resolve, onerror: reject }),
  );
  return performance.now() - start;
}
