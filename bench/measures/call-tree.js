import { MersenneTwister19937, Random } from "random-js";
import { LANGUAGES, readCarve, settled, type } from "../notebook.js";
import { formatTime, median, summarise } from "../table.js";

const ROUNDS = 5;
const JUMPS = 60;
/** The turtle's step keeps the picture in front, so that the tree can be opened by itself. */
const FIB = {
  ts: "function fib(n) {\n  if (n < 2) return n;\n  return fib(n - 1) + fib(n - 2);\n}\nforward(fib(25) / 1000);",
  py: "import turtle\ndef fib(n):\n    if n < 2: return n\n    return fib(n - 1) + fib(n - 2)\nturtle.forward(fib(25) / 1000)",
};
const SKETCHES = {
  "fib(25)": (extension) => FIB[extension],
  "200×200 maze": (extension) => readCarve(extension).replace(/("(?:rows|cols)", )\d+/g, "$1200"),
};

export const title = `Opening the call tree, the median of ${ROUNDS}, and ${JUMPS} jumps in it`;

export async function measure(open) {
  const rows = [];
  for (const [language, extension] of Object.entries(LANGUAGES)) {
    for (const [name, read] of Object.entries(SKETCHES)) {
      const page = await open("#/playground", { language });
      await page.getByLabel("Run as I type").uncheck();
      await type(page, read(extension));
      const rounds = [];
      for (let round = 0; round < ROUNDS; round++) rounds.push(await runAndOpen(page));
      const [run, opening] = ["run", "opening"].map((key) =>
        median(rounds.map((each) => each[key])),
      );
      const jumps = summarise(await jumpAbout(page));
      rows.push({
        Sketch: `${name}, ${language}`,
        Calls: rounds[0].calls,
        Run: formatTime(run),
        Opening: formatTime(opening),
        "Opening ÷ run": (opening / run).toFixed(1),
        "Jump, median": jumps.Median,
        "95th percentile": jumps["95th percentile"],
        Worst: jumps.Worst,
      });
      await page.close();
    }
  }
  return rows;
}

async function runAndOpen(page) {
  await page.getByRole("tab", { name: "Picture" }).click();
  await settled(page);
  // The run is timed to its result, without the painting, which makes the ratio harder to meet.
  const run = await page
    .getByRole("button", { name: "Run", exact: true })
    .evaluate(async (button) => {
      const [done, start] = [window.timeWhenDone(".run-status p"), performance.now()];
      button.click();
      return (await done) - start;
    });
  await page.getByRole("slider", { name: "Timeline" }).press("End");
  await settled(page);
  await page.waitForTimeout(500);
  const opening = await page.getByRole("tab", { name: "Call tree" }).evaluate(timeOpening);
  return { run, opening, calls: (await page.locator(".counts").innerText()).split(" ")[0] };
}

function timeOpening(tab) {
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(async () => {
      if (!document.querySelector('.tree-frame[aria-busy="false"] [role="treeitem"]')) return;
      observer.disconnect();
      resolve((await window.timeWhenRendered()) - start);
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    tab.click();
  });
}

async function jumpAbout(page) {
  const slider = page.getByRole("slider", { name: "Timeline" });
  const total = Number(await slider.getAttribute("max"));
  const random = new Random(MersenneTwister19937.seed(1));
  const jumps = [];
  for (let jump = 0; jump < JUMPS; jump++) {
    await settled(page);
    jumps.push(await slider.evaluate(timeJump, random.integer(0, total - 1)));
  }
  return jumps;
}

/** The tree is drawn before the next frame. The picture beside it may take longer. */
async function timeJump(slider, step) {
  const [drawn, start] = [window.timeWhenDone(".stage-frame .stage"), performance.now()];
  slider.value = step;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  return (await drawn) - start;
}
