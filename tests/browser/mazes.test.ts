import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { centreOf, fitBoard } from "../../src/maze/board.ts";
import { bundledMaze } from "../../src/maze/bundled.ts";
import { carveRoute } from "../../src/maze/carve.ts";
import { readMazeFile } from "../../src/maze/file/read.ts";
import { indexOf, mazeFromRoute } from "../../src/maze/maze.ts";
import { distancesFrom } from "../../src/maze/square-facts.ts";
import { formatSquares, squaresOf } from "../../src/maze/squares.ts";
import { reachOf } from "../../src/picture/bounds.ts";
import { emptyTrace } from "../../src/trace/trace.ts";
import { eventually, journey, lessonFile, useNotebook } from "./notebook.ts";

const open = useNotebook();
const folder = mkdtempSync(join(tmpdir(), "mazes-"));
afterAll(() => rmSync(folder, { recursive: true }));

const COURSE = "5 7\n#######\n    # #\n### # #\n#      \n#######\n";
const MARKED = "3 5\n#S###\n#   #\n###E#\n";
const CLOSED = "#####\n#   #\n# # #\n#####\n";
const DESCRIBE = `const { rows, cols, entrance, exit } = loadMaze();
showMaze();
print(rows + "x" + cols + " from " + entrance + " to " + exit);`;
const SMALL = "21x21 from 1,0 to 19,20\n";

function fileOf(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** Drags onto the editor as the system does, so that the browser would open a file that got through. */
async function drag({ page }, files, types) {
  const { x, y } = await page.locator(".code-pane > .editor").boundingBox();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of types)
    await session.send("Input.dispatchDragEvent", { type, x: x + 80, y: y + 15, data });
}
const drop = (notebook, ...files) => drag(notebook, files, ["dragEnter", "dragOver", "drop"]);

const pickerOf = ({ page }) => page.getByRole("button", { name: /^(Maze: |迷宫：)/ });
const dialogOf = ({ page }) => page.getByRole("dialog");
const alertOf = ({ page }) => page.getByRole("alert").innerText();
const chosenIn = (notebook) => pickerOf(notebook).getAttribute("aria-label");
const printedBy = (notebook) => eventually(() => notebook.printed());

async function openDescriber(options?) {
  const notebook = await open("#/playground", options);
  await notebook.enter(DESCRIBE);
  await printedBy(notebook).toBe(SMALL);
  return notebook;
}

async function openPanel(notebook, name) {
  await pickerOf(notebook).click();
  await notebook.page.getByRole("radio", { name }).check();
}

async function downloaded({ page }, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path(), "utf8");
}

async function exported(notebook) {
  await notebook.settled();
  await notebook.button("Export").click();
  return downloaded(notebook, notebook.button("Save as a maze file"));
}

/** Where a square of the dialog's maze is on the page. */
async function locate(notebook, square, rows, cols) {
  const box = await dialogOf(notebook).locator('.stage[aria-busy="false"]').boundingBox();
  const board = fitBoard(rows, cols);
  const reach = reachOf({ ...emptyTrace(), board });
  const scale = Math.min(box.width / 2 / reach.x, box.height / 2 / reach.y);
  const [x, y] = centreOf(board, square);
  return [box.x + box.width / 2 + x * scale, box.y + box.height / 2 - y * scale];
}

async function typeInto(notebook, label, text) {
  const field = dialogOf(notebook).getByLabel(label, { exact: true });
  await field.fill(text);
  await field.press("Enter");
}

test("the picker is there while the sketch reads a maze, even with broken code", async () => {
  const notebook = await openDescriber();
  await pickerOf(notebook).click();
  await notebook.page.getByRole("button", { name: /^No way out/ }).click();
  await printedBy(notebook).toBe("15x21 from 1,0 to 13,20\n");
  expect(readMazeFile(await exported(notebook))).toEqual(bundledMaze("walled", 1));

  await notebook.enter("print(1); missing(); showMaze();");
  await printedBy(notebook).toBe("1\n");
  expect(await chosenIn(notebook)).toBe("Maze: No way out");
  await notebook.enter("print(2);");
  await eventually(() => pickerOf(notebook).count()).toBe(0);
});

journey("a file dropped on the editor is chosen, kept, and offered to others", async () => {
  const notebook = await openDescriber();
  const { page } = notebook;
  const name = "<b>`mine`&amp;.txt";
  const file = fileOf(name, Buffer.from(`\uFEFF${MARKED.replaceAll("\n", "\r\n")}`, "utf16le"));
  await drag(notebook, [file], ["dragEnter", "dragOver"]);
  await page.getByText("Drop the maze file to use it").waitFor();
  await drop(notebook, file);
  await printedBy(notebook).toBe("3x5 from 0,1 to 2,3\n");
  expect(await page.getByText("Drop the maze file").count()).toBe(0);

  await page.reload();
  await printedBy(notebook).toBe("3x5 from 0,1 to 2,3\n");
  expect(await pickerOf(notebook).innerText()).toContain(name);
  expect(await notebook.code()).toBe(DESCRIBE);
  expect(await exported(notebook)).toBe(MARKED);

  await page.evaluate(() => (location.hash = "#/exercise/shortest-path"));
  await eventually(() => chosenIn(notebook)).toBe("Maze: With loops");
  await pickerOf(notebook).click();
  expect(await page.getByRole("list", { name: "Your mazes" }).innerText()).toContain(name);
});

test("a file dropped where no maze is read changes nothing, and gets a message", async () => {
  const notebook = await open("#/playground");
  await notebook.enter("print(1);");
  await drop(notebook, fileOf("maze.txt", COURSE));
  expect(await alertOf(notebook)).toMatch(/not opened.*loadMaze\(\)/);
  expect(await notebook.code()).toBe("print(1);");
  expect(notebook.page.context().pages()).toHaveLength(1);
});

test("a namesake is numbered, and removing a maze can be undone", async () => {
  const notebook = await openDescriber();
  await drop(notebook, fileOf("maze.txt", COURSE));
  await eventually(() => chosenIn(notebook)).toBe("Maze: maze.txt");
  await pickerOf(notebook).click();
  const chooser = notebook.page.waitForEvent("filechooser");
  await notebook.button("Open a file…").click();
  await (await chooser).setFiles(fileOf("maze.txt", MARKED));
  await printedBy(notebook).toBe("3x5 from 0,1 to 2,3\n");

  await pickerOf(notebook).click();
  await notebook.button("Remove maze.txt (2)").click();
  await printedBy(notebook).toBe(SMALL);
  await notebook.button("Undo").click();
  await printedBy(notebook).toBe("3x5 from 0,1 to 2,3\n");
  await notebook.page.getByRole("button", { name: "maze.txt 5 × 7" }).click();
  await printedBy(notebook).toBe("5x7 from 1,0 to 3,6\n");
});

test("a file that cannot be read is explained in Chinese, and the choice stays", async () => {
  const notebook = await openDescriber({ locale: "zh-CN" });
  await drop(notebook, fileOf("typo.txt", COURSE.replace("### #", "##x #")));
  expect(await alertOf(notebook)).toMatch(/typo\.txt.*第 4 行第 3 列的 x 像是迷宫的一端/);

  const film = fileOf("film.mp4", "");
  truncateSync(film, 200e6);
  await drop(notebook, film);
  await eventually(() => alertOf(notebook)).toMatch(/film\.mp4.*200 MB/);
  await notebook.button("关闭").click();
  expect([await chosenIn(notebook), await notebook.printed()]).toEqual(["迷宫：小号", SMALL]);
});

test("pasted text outlives a mistake and a closed dialog", async () => {
  const notebook = await openDescriber();
  const { page } = notebook;
  const text = page.getByRole("textbox", { name: "Text of the maze" });
  await openPanel(notebook, "Paste text");
  await text.fill("#S###\n#...#\n###E");
  await notebook.button("Use this maze").click();
  expect(await alertOf(notebook)).toMatch(/^Line 3 has a width of 4/);

  await page.keyboard.press("Escape");
  await dialogOf(notebook).waitFor({ state: "detached" });
  await pickerOf(notebook).click();
  await text.press("ControlOrMeta+End");
  await page.keyboard.insertText("#");
  await typeInto(notebook, "name", "From Li");
  await printedBy(notebook).toBe("3x5 from 0,1 to 2,3\n");
  expect(await chosenIn(notebook)).toBe("Maze: From Li");
});

test("a maze is drawn with the pointer, and outlives a closed dialog", async () => {
  const notebook = await openDescriber();
  const { page } = notebook;
  const at = (square) => locate(notebook, square, 5, 7);
  await openPanel(notebook, "Draw one");
  await typeInto(notebook, "rows", "5");
  await typeInto(notebook, "columns", "7");
  await page.mouse.move(...(await at([2, 1])));
  await page.mouse.down();
  await page.mouse.move(...(await at([2, 5])));
  await page.mouse.up();
  await page.mouse.click(...(await at([2, 3])));

  await page.keyboard.press("Escape");
  await dialogOf(notebook).waitFor({ state: "detached" });
  await pickerOf(notebook).click();
  await page.getByRole("radio", { name: "Exit" }).check();
  await page.mouse.click(...(await at([4, 1])));
  await notebook.button("Use this maze").click();
  await printedBy(notebook).toBe("5x7 from 1,0 to 4,1\n");
  expect(await exported(notebook)).toBe("5 7\n#######\nS     #\n### ###\n#     #\n#E#####\n");
});

test("leaving asks first while a maze is half made, but clearing the computer does not", async () => {
  const notebook = await openDescriber();
  const { page } = notebook;
  const squares = dialogOf(notebook).getByRole("application");
  const wouldAsk = () =>
    page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  async function drawWall() {
    await openPanel(notebook, "Draw one");
    for (const key of ["ArrowRight", "Space"]) await squares.press(key);
  }

  await openPanel(notebook, "Paste text");
  expect(await wouldAsk()).toBe(false);
  await page.getByRole("textbox", { name: "Text of the maze" }).fill(MARKED);
  expect(await wouldAsk()).toBe(true);
  await notebook.button("Use this maze").click();
  await drawWall();
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
  await Promise.all([asked, page.evaluate(() => location.reload())]);
  await dialogOf(notebook).getByText("(1, 1): wall").waitFor();
  await notebook.button("Use this maze").click();
  expect(await wouldAsk()).toBe(false);

  await drawWall();
  await page.keyboard.press("Escape");
  await page.getByRole("banner").getByRole("link", { name: "My work" }).click();
  expect(await wouldAsk()).toBe(true);
  // A question here would be answered with "stay", and the page would never start afresh.
  page.on("dialog", (dialog) => dialog.dismiss());
  await notebook.button("Clear this computer…").click();
  await notebook.button("Clear everything").click();
  await page.getByText("clear for the next student").waitFor();
});

test("the chosen maze is redrawn with the keyboard", async () => {
  const notebook = await openDescriber();
  await drop(notebook, fileOf("maze.txt", COURSE));
  await eventually(() => chosenIn(notebook)).toBe("Maze: maze.txt");
  await openPanel(notebook, "Draw one");
  await notebook.button("Start from the chosen maze").press("Enter");
  const squares = dialogOf(notebook).getByRole("application");
  for (const key of ["ArrowRight", "ArrowDown", "Space", "Shift+ArrowRight"])
    await squares.press(key);
  await dialogOf(notebook).getByText("(2, 2): road").waitFor();
  await typeInto(notebook, "Entrance square", "1, 5");
  await notebook.button("Use this maze").press("Enter");
  await printedBy(notebook).toBe("5x7 from 1,5 to 3,6\n");
  expect(await pickerOf(notebook).evaluate((button) => button.matches(":focus"))).toBe(true);
  expect(await exported(notebook)).toBe("5 7\n#######\n#   #S#\n#   # #\n#     E\n#######\n");
});

test("ends that a file does not show are clicked or typed", async () => {
  const notebook = await openDescriber();
  const said = () => eventually(() => dialogOf(notebook).getByRole("status").innerText());
  await drop(notebook, fileOf("closed.txt", CLOSED));
  await said().toMatch(/closed\.txt.*Click the entrance/);
  await notebook.page.mouse.click(...(await locate(notebook, [2, 1], 4, 5)));
  await said().toMatch(/Click the exit/);
  await typeInto(notebook, "Exit square", "2, 2");
  await said().toMatch(/\(2, 2\) is a wall/);
  await typeInto(notebook, "Exit square", "2, 1");
  await said().toMatch(/different squares/);
  expect(await notebook.button("Use this maze").isDisabled()).toBe(true);
  // One click is enough, without Enter.
  await dialogOf(notebook).getByLabel("Exit square").fill("2, 3");
  await notebook.button("Use this maze").click();
  await printedBy(notebook).toBe("4x5 from 2,1 to 2,3\n");
});

test("a check's case brings its own maze, and gives the student's back", async () => {
  const notebook = await open("#/exercise/shortest-path");
  await notebook.enter(`${DESCRIBE}\nprint(mazeText());`);
  await printedBy(notebook).toMatch(/^21x29/);
  const mine = await notebook.printed();
  await notebook.button("Check").click();
  await notebook.button("Load this case").click();
  await printedBy(notebook).not.toBe(mine);
  expect(await chosenIn(notebook)).toBe("Maze: From the check");
  expect(await notebook.printed()).toContain(
    await exported(notebook).then(readMazeFile).then(formatSquares),
  );
  await notebook.button("Back to mine").click();
  await printedBy(notebook).toBe(mine);
});

test("a painted copy of the chosen maze is saved with that maze's ends", async () => {
  const notebook = await open("#/playground");
  await notebook.enter(`const { rows, cols, isRoad } = loadMaze();
makeBoard(rows, cols);
for (let r = 0; r < rows; r++) for (let c = 0; c < cols; c++) if (isRoad(r, c)) paint(r, c);
print(rows);`);
  await printedBy(notebook).toBe("21\n");
  const file = "3 5\n#####\n#E S#\n#####\n";
  await drop(notebook, fileOf("inside.txt", file));
  await printedBy(notebook).toBe("3\n");
  expect(await exported(notebook)).toBe(file);
});

test("a maze carved in part one is saved as a file, and another picture says why not", async () => {
  const notebook = await open("#/exercise/carve");
  await notebook.enter(lessonFile("01-carve-a-maze/carve/solution.ts"));
  const file = await exported(notebook);
  const maze = readMazeFile(file);
  expect(file).toBe(formatSquares(maze));
  expect(distancesFrom(maze, maze.entrance)[indexOf(maze, maze.exit)]).toBeGreaterThan(0);

  await notebook.enter("circle(50);");
  await notebook.button("Export").click();
  await notebook.button("Save as a maze file").click();
  expect(await alertOf(notebook)).toMatch(/not a maze, because it has no board/);
});

function refuseToStore() {
  Storage.prototype.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
}

test("without storage, a maze works for the visit and is in the download", async () => {
  const notebook = await openDescriber({ before: refuseToStore });
  await drop(notebook, fileOf("maze.txt", MARKED));
  await printedBy(notebook).toBe("3x5 from 0,1 to 2,3\n");
  const work = await downloaded(notebook, notebook.button("Download my work"));
  expect(JSON.stringify(JSON.parse(work).mazes)).toMatch(/"maze.txt".*"road":"Q4Q="/);
});

test("a 1001×1001 file is dropped, solved breadth first and shown", async () => {
  const maze = squaresOf(mazeFromRoute(carveRoute({ rows: 500, cols: 500 }, 1)));
  const steps = distancesFrom(maze, maze.entrance)[indexOf(maze, maze.exit)];
  const notebook = await open("#/exercise/shortest-path");
  await notebook.enter(`${lessonFile("08-breadth-first/shortest-path/solution.ts")}
let count = 0;
for (let at = maze.exit; at; at = parent[at[0]][at[1]]) count++;
print(maze.rows, count);`);
  await printedBy(notebook).toMatch(/^21 /);
  await drop(notebook, fileOf("huge.txt", formatSquares(maze)));
  await printedBy(notebook).toBe(`1001 ${steps + 1}\n`);
  await notebook.settled();
  // Squares are finer than pixels, so the path only tints the picture.
  const reddish = await notebook.stage.locator("canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, i) => i % 4 === 0 && red > data[i + 2] + 30).length;
  });
  expect(reddish).toBeGreaterThan(1000);
});
