const rows = param("rows", 3);
const cols = param("cols", 4);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();
const goal = pickCell("goal");

const visited = makeGrid(false);

function search(r, c) {
  mark(r, c);
  if (r === goal[0] && c === goal[1]) return true;
  for (const [i, j] of route[r][c]) {
    if (!visited[i][j] && search(i, j)) return true;
  }
  return false;
}

// A dot shows each visited cell.
//zh 每个已访问的格子都画一个圆点。
function mark(r, c) {
  visited[r][c] = true;
  goto(x0 + c * size, y0 - r * size);
  dot(0.3 * size, "tomato");
}

// A grid with this value in every cell.
//zh 建一张表，每一格都是 value。
function makeGrid(value) {
  return Array.from({ length: rows }, () =>
    Array(cols).fill(value),
  );
}

penup();
print(search(0, 0));
print(search(0, 0));
