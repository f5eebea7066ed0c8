import { settled, type } from "../notebook.js";
import { formatTime, median } from "../table.js";

const ROUNDS = 3;
/** Just under the longest source that is compiled. */
const LENGTH = 199_000;

const nameOf = (n) => `Q${n.toString(36)}`;

/** The text before, the nth line, and the text after. */
const SOURCES = {
  "Short statements": ["let a = 0;\n", () => "a++\n"],
  "Turtle commands": ["", (n) => (n % 2 ? "forward(100);\n" : "left(91);\n")],
  "A chain of functions": ["", (n) => `function ${nameOf(n)}() { ${nameOf(n + 1)}(); }\n`],
  "Methods of one class": ["class A {\n", (n) => `  ${nameOf(n)}() {}\n`, "}\n"],
};

export const title = `From an edit until a sketch of ${LENGTH.toLocaleString("en")} characters has run, median of ${ROUNDS} rounds`;

export async function measure(open) {
  const page = await open("#/playground");
  const rows = [];
  for (const [Sketch, [before, write, after = ""]] of Object.entries(SOURCES)) {
    let [code, lines] = [before, 0];
    while (code.length < LENGTH) code += write(lines++);
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      rounds.push(await timeEdit(page, code + after));
      await type(page, "forward(100);");
      await settled(page);
    }
    rows.push({
      Sketch,
      Lines: lines.toLocaleString("en"),
      Time: formatTime(median(rounds.map(({ took }) => took))),
      "Longest main-thread task": formatTime(median(rounds.map(({ longest }) => longest))),
    });
  }
  return rows;
}

/** The code is pasted, since typing it in one go would time the browser's own editing. */
async function timeEdit(page, code) {
  const editor = page.getByRole("textbox", { name: "Sketch code" });
  const tasks = await page.evaluateHandle(() => window.watchLongTasks());
  await editor.press("ControlOrMeta+a");
  const took = await editor.evaluate(async (element, code) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", code);
    const done = window.timeWhenDone(".run-status p");
    const start = performance.now();
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    return (await done) - start;
  }, code);
  await settled(page);
  return { took, longest: Math.max(0, ...(await tasks.jsonValue())) };
}
