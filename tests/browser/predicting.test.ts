import { expect, test } from "vitest";
import { callsOf, caughtUp, codeLine, colorAt, toggleBreakpoint } from "./looking.ts";
import { eventually, journey, useNotebook } from "./notebook.ts";

const open = useNotebook();

const ASKING = "Click the cell that the turtle goes to next.";

async function openQuestion(id) {
  const notebook = await open(`#/lesson/${id}`);
  await notebook.setSpeed("16");
  await eventually(() => notebook.status("Prediction result")).toBe(ASKING);
  await notebook.settled();
  return notebook;
}

test.each([
  ["01-carve-a-maze/corridor-move-5", [1, 5], [0, 3], /steps back just one cell/],
  ["02-remember-the-route/explore-move-8", [4, 5], [3, 1], /ended only one call/],
  ["04-three-paths/example-move-9", [5, 6], [3, 4], /Left, away from G/],
])(
  "%s pauses, takes a wrong guess and a right one, and shows the move",
  async (id, size, [r, c], why) => {
    const notebook = await openQuestion(id);
    const click = async (cell) =>
      notebook.page.mouse.click(...(await notebook.locateCell(cell, ...size)));
    const asked = await notebook.step();
    expect(await notebook.page.locator("body").innerText()).not.toMatch(why);

    await click([0, 0]);
    await eventually(() => notebook.status("Prediction result")).toContain(
      `You chose (0, 0), but it goes to (${r}, ${c}).`,
    );
    expect(await notebook.status("Prediction result")).toMatch(why);
    await notebook.button("Pause").waitFor({ state: "detached" });
    expect(await notebook.step()).toBeGreaterThan(asked);

    await notebook.button("Ask me again").click();
    await eventually(() => notebook.status("Prediction result")).toBe(ASKING);
    expect(await notebook.step()).toBe(asked);
    await click([r, c]);
    await eventually(() => notebook.status("Prediction result")).toContain("Right!");

    await notebook.button("Play on").click();
    await eventually(() => notebook.step()).toBe(
      Number(await notebook.timeline.getAttribute("max")),
    );
  },
);

journey("nothing shows the answer before the guess", async () => {
  const notebook = await openQuestion("01-carve-a-maze/comb-move-9");
  const { page } = notebook;
  expect(await page.locator(".caption p").innerText()).not.toMatch(/\d/);
  const colorOf = async (cell) => colorAt(notebook, await notebook.locateCell(cell, 3, 4));
  const [asked, calls] = [await notebook.step(), await callsOf(notebook)];
  const undug = await colorOf([0.5, 0.5]);
  expect(calls[0]).toMatch(/^moveTo\(0, 2\)/);
  expect(await colorOf([1.2, 2.2])).toEqual(undug);
  const charted = await page.locator(".depth-chart path").evaluate((path) => {
    const { width, height } = path.ownerSVGElement.viewBox.baseVal;
    const isFilled = (_, x) => path.isPointInFill({ x: x + 0.5, y: height - 0.5 });
    return (Array.from({ length: width }, isFilled).lastIndexOf(true) + 1) / width;
  });
  expect(charted).toBeGreaterThan(0);
  expect(charted).toBeLessThanOrEqual(asked / Number(await notebook.timeline.getAttribute("max")));

  for (const key of ["ArrowRight", "Shift+ArrowRight", "ArrowDown", "Shift+ArrowDown", "End"]) {
    await notebook.timeline.press(key);
    expect([key, await notebook.step()]).toEqual([key, asked]);
  }
  const picture = await notebook.picture();
  await codeLine(notebook, "goto").hover();
  await eventually(() => notebook.picture()).not.toBe(picture);
  expect(await colorOf([1.2, 2.2])).toEqual(undug);

  // Run makes a new trace, and a breakpoint further on must not carry the player past the question.
  await toggleBreakpoint(notebook, 1);
  await notebook.button("Run").click();
  await eventually(() => notebook.step()).toBe(0);
  await notebook.button("Play").click();
  await eventually(() => notebook.status("Prediction result")).toBe(ASKING);
  await caughtUp(notebook);
  expect([await notebook.step(), await callsOf(notebook)]).toEqual([asked, calls]);

  await page.getByLabel("Or type the cell").fill("1, 2");
  await page.keyboard.press("Enter");
  await eventually(() => notebook.status("Prediction result")).toContain("Right!");
  await eventually(() => colorOf([1.2, 2.2])).not.toEqual(undug);
});

test("a guess is sent only by Enter, and stands in the other locale", async () => {
  const notebook = await openQuestion("01-carve-a-maze/corridor-move-5");
  const { page } = notebook;
  const field = page.getByLabel("Or type the cell");
  await field.fill("0, 1");
  await field.blur();
  expect(await notebook.status("Prediction result")).toBe(ASKING);
  await field.press("Enter");
  await eventually(() => notebook.status("Prediction result")).toContain("You chose (0, 1)");

  await notebook.button("中文").click();
  await codeLine(notebook, /\p{Script=Han}/u).waitFor();
  await notebook.settled();
  expect(await notebook.status("预测结果")).toContain("你选的是 (0, 1)");
});
