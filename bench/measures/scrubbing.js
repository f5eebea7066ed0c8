import { MersenneTwister19937, Random } from "random-js";
import { settled, SOLUTION, type } from "../notebook.js";
import { summarise } from "../table.js";

const SIDE = 200;
const JUMPS = 100;
const DENSITIES = [1, 2];

export const title = `Scrubbing lesson 1's maze at ${SIDE}×${SIDE}, ${JUMPS} jumps`;

export async function measure(open) {
  const rows = [];
  for (const density of DENSITIES) {
    const page = await open("#/exercise/carve", { deviceScaleFactor: density });
    await drawMaze(page);
    const jumps = await jumpAbout(page);
    const row = (name, Target) => ({
      Until: `${name}, density ${density}`,
      Target,
      ...summarise(jumps.map((jump) => jump[name])),
    });
    rows.push(row("picture", "50 ms"), row("variables", "500 ms"));
    await page.close();
  }
  return rows;
}

async function drawMaze(page) {
  await type(page, SOLUTION);
  for (const name of ["rows", "cols"]) {
    await settled(page);
    await page.getByLabel(name, { exact: true }).fill(String(SIDE));
    await page.keyboard.press("Enter");
  }
  await page.getByText(`${SIDE} × ${SIDE}`).waitFor();
  await settled(page);
}

async function jumpAbout(page) {
  const slider = page.getByRole("slider", { name: "Timeline" });
  const total = Number(await slider.getAttribute("max"));
  const steps = new Set();
  const random = new Random(MersenneTwister19937.seed(1));
  while (steps.size < JUMPS) steps.add(random.integer(0, total - 1));

  await slider.focus();
  const jumps = [];
  for (const step of steps) jumps.push(await slider.evaluate(timeJump, step));
  return jumps;
}

async function timeJump(slider, step) {
  const done = [".stage-frame .stage", ".variables"].map(window.timeWhenDone);
  const start = performance.now();
  slider.value = step;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  const [picture, variables] = await Promise.all(done);
  return { picture: picture - start, variables: variables - start };
}
