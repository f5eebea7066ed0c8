import { expect, test } from "vitest";
import { bundledMaze } from "../../src/maze/bundled.ts";
import { indexOf } from "../../src/maze/maze.ts";
import { distancesFrom, factsOfRoads } from "../../src/maze/square-facts.ts";
import { violationsOn } from "./axe.ts";
import { eventually, journey, lessonFile, useNotebook } from "./notebook.ts";

const open = useNotebook();

/** Each card's figures: squares visited or average distance, path length, dead ends and loops. */
async function figuresOn({ page }, cards) {
  await eventually(() => page.locator('.result-card[aria-busy="false"] dl').count()).toBe(cards);
  return page
    .locator(".result-card dl")
    .evaluateAll((lists) =>
      lists.map((list) => [...list.querySelectorAll("dd")].map((figure) => figure.textContent)),
    );
}

journey("the three solvers play side by side on one maze", async () => {
  const notebook = await open("#/");
  const { page } = notebook;
  await page.getByRole("banner").getByRole("link", { name: "Maze lab" }).click();
  const maze = bundledMaze("loops", 1);
  const shortest = distancesFrom(maze, maze.entrance)[indexOf(maze, maze.exit)] + 1;

  const [recursive, stack, breadthFirst] = (await figuresOn(notebook, 3)).map((figures) =>
    figures.map(Number),
  );
  expect(breadthFirst[1]).toBe(shortest);
  expect(Math.max(recursive[1], stack[1])).toBeGreaterThan(shortest);
  expect([recursive[3], stack[3], breadthFirst[3]]).toEqual(
    Array(3).fill(factsOfRoads(maze).loops),
  );

  const stage = page.locator(".result-card .stage").last();
  const tomato = () => notebook.pixelsOf([255, 99, 71], stage);
  expect(await tomato()).toBeGreaterThan(500);
  await page.getByLabel("Colour by distance").check();
  await eventually(tomato).toBeLessThan(50);

  await page.getByRole("slider", { name: "Moves" }).fill("5");
  expect((await figuresOn(notebook, 3)).map(([visited, path]) => [visited, path])).toEqual(
    Array(3).fill(["5", "…"]),
  );
  await page.getByLabel("Speed").selectOption("16");
  await notebook.button("Play all").click();
  await eventually(async () => (await figuresOn(notebook, 3))[2][1]).toBe(`${shortest}`);
});

test("the five generators and lesson 1's make trees that their figures tell apart", async () => {
  const notebook = await open("#/lab");
  const { page } = notebook;
  await page.getByRole("radio", { name: "Generators" }).check();
  const figures = await figuresOn(notebook, 6);
  expect(figures.map(([, , , loops]) => loops)).toEqual(Array(6).fill("0"));
  const distances = figures.map(([average]) => average);
  expect(new Set(distances).size).toBe(6);
  // Of 385 road squares, the snake has one at each distance up to 383, and the exit at 54.
  const snake = (383 * 384) / 2 + 54;
  // The comb has a spine from 0 to 31, and a tooth of 22 squares at each odd distance along it.
  const comb = (31 * 32) / 2 + 22 * 16 ** 2 + (16 * 22 * 23) / 2 + 54;
  const [, recursion, , queue] = distances;
  expect([recursion, queue]).toEqual([snake, comb].map((sum) => (sum / 385).toFixed(1)));
  expect(new Set(figures.map(([, , deadEnds]) => deadEnds)).size).toBeGreaterThan(3);
});

test("the student's own sketch takes part, stays on coming back, and its crash spoils only its own card", async () => {
  const notebook = await open("#/exercise/shortest-path");
  const { page } = notebook;
  await notebook.enter("showMaze(); paint(1, 0); paint(1, 1);");
  await page.getByRole("banner").getByRole("link", { name: "Maze lab" }).click();
  await page.getByLabel("seed", { exact: true }).fill("5");
  await page.keyboard.press("Enter");
  await page.getByRole("checkbox", { name: /yours/ }).check();
  expect((await figuresOn(notebook, 4))[3].slice(0, 2)).toEqual(["2", "none"]);

  await page.goBack();
  await notebook.enter("showMaze();\npaint(-1, 0);");
  await page.goForward();
  // It is still ticked, on the same seed.
  expect(await page.getByLabel("seed", { exact: true }).inputValue()).toBe("5");
  await page.getByText(/^Line 2: paint got the square/).waitFor();
  expect(await figuresOn(notebook, 3)).toHaveLength(3);
});

test("a named sketch is told its role's rules, and plays in each role beside the course's", async () => {
  const notebook = await open("#/lab");
  const { page } = notebook;
  const role = page.getByLabel("In the maze lab");
  const card = page.getByRole("region", { name: "Mine (yours)" });
  await notebook.button("Enter a sketch…").click();
  await page.getByRole("link", { name: "Open the playground" }).click();
  await notebook.button("New sketch").click();
  await page.getByRole("textbox", { name: "Name" }).fill("Mine");
  await page.keyboard.press("Enter");
  await role.selectOption("solver");
  await page.getByText("A solver calls showMaze()").waitFor();
  await page.getByRole("link", { name: "See it in the lab" }).click();
  await eventually(() => card.innerText()).toMatch(/no maze to measure yet[^]*A solver calls/);

  async function play(chosen, file, cards) {
    await card.getByRole("link").click();
    await page
      .getByLabel("Sketch language")
      .selectOption(/py$/.test(file) ? "python" : "typescript");
    await notebook.enter(lessonFile(file));
    await role.selectOption(chosen);
    await page.getByRole("link", { name: "See it in the lab" }).click();
    return figuresOn(notebook, cards);
  }
  const solvers = await play("solver", "08-breadth-first/shortest-path/solution.ts", 4);
  expect(solvers[3]).toEqual(solvers[2]);
  const carvers = await play("carver", "01-carve-a-maze/carve/solution.ts", 7);
  expect(carvers[6]).toEqual(carvers[0]);
  const generators = await play("generator", "09-generate-on-squares/dig-by-stack/solution.py", 7);
  expect(generators[6]).toEqual(generators[2]);

  // It is still entered after a reload, but runs only once it is ticked.
  await page.reload();
  await page.getByRole("radio", { name: "Generators" }).check();
  const tick = page.getByRole("checkbox", { name: "Mine (yours)" });
  expect(await tick.isChecked()).toBe(false);
  await notebook.button("Enter a sketch…").click();
  await page.getByRole("dialog").getByText("make_board(rows, cols)").waitFor();
  expect(await violationsOn(page)).toEqual([]);
  await role.selectOption("none");
  await tick.waitFor({ state: "detached" });
  await role.selectOption("solver");
  await notebook.button("Close").click();
  await eventually(() => card.innerText()).toMatch(/A solver calls show_maze\(\)/);
});
