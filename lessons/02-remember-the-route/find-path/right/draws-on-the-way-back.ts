// No list: each call that hears "yes" draws one step.
const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();
const start = pickCell("start");
const goal = pickCell("goal");

const visited = Array.from({ length: rows }, () =>
  Array(cols).fill(false),
);

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

function solve(r, c) {
  visited[r][c] = true;
  decorate(() => {
    moveTo(r, c);
    dot(0.2 * size, "silver");
  });
  if (r === goal[0] && c === goal[1]) return true;
  const next = route[r][c].find(
    ([i, j]) => !visited[i][j] && solve(i, j),
  );
  if (!next) return false;
  moveTo(next[0], next[1]);
  pendown();
  moveTo(r, c);
  penup();
  return true;
}

penup();
solve(start[0], start[1]);
