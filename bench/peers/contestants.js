// Three ways to draw lesson 1's maze. `draw` evaluates the source afresh, and resolves with the time
// until the frame with the whole picture has been rendered, or with why there was no picture.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { settled, SOLUTION, type, typeFirst } from "../notebook.js";

const SKULPT_SECONDS = 20;

const read = (file) => readFileSync(new URL(file, import.meta.url), "utf8");

export function pythonSource(values) {
  const definitions = Object.entries(values).map(([name, value]) => `${name} = ${value}\n`);
  return definitions.join("") + read("carve.py");
}

export const OURS = {
  name: "Turtle Maze",
  canvas: ".stage-frame canvas",
  async open(open) {
    const page = await open("#/exercise/carve");
    await page.locator(".run-status input").uncheck();
    await typeFirst(page, "");
    return page;
  },
  async prepare(page, { rows, seed }) {
    const sized = SOLUTION.replace(/(param\("\w+", )\d+/g, `$1${rows}`);
    await type(page, `${sized}// ${seed}`);
  },
  async draw(page, { seed }) {
    // A new seed compiles and runs the code at once, with no pause.
    const time = await page.getByLabel("Seed").evaluate(async (field, seed) => {
      const done = window.timeWhenDrawn();
      const start = performance.now();
      field.value = seed;
      field.dispatchEvent(new Event("change"));
      return (await done) - start;
    }, seed);
    await settled(page);
    return time;
  },
};

export const SKULPT = {
  name: "Skulpt",
  canvas: "#paper canvas[style*='z-index: 2']",
  async open(open) {
    const page = await open.blank();
    for (const script of ["skulpt.min.js", "skulpt-stdlib.js"])
      await page.addScriptTag({
        path: fileURLToPath(import.meta.resolve(`skulpt/dist/${script}`)),
      });
    return page;
  },
  prepare: layPaper,
  draw(page, values, box) {
    const source = pythonSource(values);
    return page.evaluate(runPython, { source, box, execLimit: SKULPT_SECONDS * 1000 });
  },
};

export const PLAIN = {
  name: "Plain JavaScript",
  canvas: "#paper canvas",
  open: (open) => open.blank(),
  prepare: layPaper,
  draw(page, values, box) {
    // Different each time, or the engine would reuse what it compiled before.
    const source = `${read("carve.js")}// ${values.seed}`;
    return page.evaluate(runJavaScript, { source, box, values });
  },
};

async function layPaper(page, _values, { width }) {
  await page.evaluate((width) => {
    document.body.innerHTML = `<div id="paper" style="width: ${width}px; background: #2b3a4a"></div>`;
  }, width);
}

async function runPython({ source, box, execLimit }) {
  const { Sk } = window;
  Sk.configure({
    read(file) {
      if (!(file in Sk.builtinFiles.files)) throw new Error(`No such file: ${file}`);
      return Sk.builtinFiles.files[file];
    },
    __future__: Sk.python3,
    execLimit,
  });
  Sk.TurtleGraphics = { target: "paper", ...box };
  const start = performance.now();
  Sk.execStart = new Date();
  try {
    await Sk.misceval.asyncToPromise(() => Sk.importMainWithBody("<stdin>", false, source, true));
  } catch (error) {
    if (/recursion|call stack/i.test(error)) return "stack overflow";
    if (/time ?limit/i.test(error)) return `over ${execLimit / 1000} s`;
    throw new Error(String(error), { cause: error });
  }
  return (await window.timeWhenRendered()) - start;
}

async function runJavaScript({ source, box, values }) {
  const canvas = Object.assign(document.createElement("canvas"), box);
  document.querySelector("#paper").append(canvas);
  const start = performance.now();
  new Function("canvas", ...Object.keys(values), source)(canvas, ...Object.values(values));
  return (await window.timeWhenRendered()) - start;
}
