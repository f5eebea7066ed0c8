import { expect, test } from "vitest";
import { eventually, journey, lessonFile, useNotebook } from "./notebook.ts";

const open = useNotebook();

const FAULT = [227, 0, 140];
const solution = lessonFile("01-carve-a-maze/carve/solution.ts");

journey("Compare plays both runs move for move, and jumps to where they part", async () => {
  const notebook = await open("#/exercise/carve");
  const dialog = notebook.page.getByRole("dialog");
  const button = (name) => dialog.getByRole("button", { name });
  const slider = dialog.getByRole("slider", { name: "Moves" });
  const stages = ["Your drawing", "The reference's drawing"].map((name) =>
    dialog.getByRole("img", { name, exact: true }),
  );
  // Both at once, since the dug cells of one say how far it has got.
  const dug = () => Promise.all(stages.map((stage) => notebook.pixelsOf([255, 255, 240], stage)));
  const marked = () => Promise.all(stages.map((stage) => notebook.pixelsOf(FAULT, stage)));

  // The first six moves are the reference's, and the seventh goes astray.
  await notebook.enter(
    `let calls = 0;\n${solution.replace("visited[r][c] = true;", "$&\n  if (++calls === 8) goto(0, 0);")}`,
  );
  await notebook.button("Compare").click();
  await button("Go to where they part (move 7)").click();
  expect(await slider.inputValue()).toBe("7");
  expect(Math.min(...(await marked()))).toBeGreaterThan(5);

  await button("Back one turtle move").click();
  expect(await marked()).toEqual([0, 0]);
  const atSix = await dug();
  await slider.press("Home");
  const atStart = await dug();
  for (const side of [0, 1]) expect(atSix[side]).toBeGreaterThan(atStart[side] + 300);

  await dialog.getByLabel("Speed").selectOption("16");
  await button("Play both").click();
  await eventually(async () => Number(await slider.inputValue())).toBeGreaterThan(30);
  const later = await dug();
  for (const side of [0, 1]) expect(later[side]).toBeGreaterThan(atSix[side] + 300);

  await notebook.closeCompare();
  await notebook.enter(solution);
  await notebook.button("Compare").click();
  await eventually(() => notebook.status("Comparison result")).toMatch(/same places/);
  expect(await dialog.getByText("Every move is the same").count()).toBe(1);

  // Back closes it, and neither that nor Close leaves a step of its own in the history.
  await notebook.page.goBack();
  await dialog.waitFor({ state: "detached" });
  expect(notebook.page.url()).toMatch(/#\/exercise\/carve$/);
  expect(await notebook.code()).toBe(solution);
  await notebook.page.goBack();
  expect(notebook.page.url()).toBe("about:blank");
});

test("one click goes to where they part, straight after typing a value", async () => {
  const notebook = await open("#/exercise/carve");
  const dialog = notebook.page.getByRole("dialog");
  const slider = dialog.getByRole("slider", { name: "Moves" });
  await notebook.enter("forward(10);");
  await notebook.button("Compare").click();
  await dialog.getByLabel("rows").waitFor();
  const total = await slider.getAttribute("max");
  await dialog.getByLabel("rows").fill("4");
  await dialog.getByRole("button", { name: "Go to where they part" }).click();
  await eventually(() => slider.getAttribute("max")).not.toBe(total);
  expect(await slider.inputValue()).toBe("1");
});
