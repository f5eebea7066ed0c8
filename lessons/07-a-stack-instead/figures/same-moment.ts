const maze = loadMaze();
const { size, x0, y0 } = showMaze();
const showsCalls = param("show", "calls") === "calls";
const moment = param("visits", 60);

const seen = makeGrid(false);
const parent = makeGrid(null);
const stack = [maze.entrance];
let here;
for (let n = 0; n < moment; n++) {
  here = stack.pop();
  const [r, c] = here;
  seen[r][c] = true;
  paint(r, c, "skyblue");
  for (const [i, j] of around(r, c).reverse()) {
    if (maze.isRoad(i, j) && !seen[i][j]) {
      parent[i][j] = here;
      stack.push([i, j]);
    }
  }
}

const centre = ([r, c]) =>
  [x0 + c * size, y0 - r * size];
penup();
if (showsCalls) {
  pencolor("#f57c00");
  pensize(0.3 * size);
  for (let at = here; at; at = parent[at[0]][at[1]]) {
    goto(centre(at));
    pendown();
  }
  penup();
} else showList(stack);
goto(centre(here));
dot(0.8 * size, "seagreen");

function around(r, c) {
  return [
    [r - 1, c],
    [r, c + 1],
    [r + 1, c],
    [r, c - 1],
  ];
}

function makeGrid(value) {
  return Array.from({ length: maze.rows }, () =>
    Array(maze.cols).fill(value),
  );
}
