const rows = param("rows", 5);
const cols = param("cols", 7);
const { size, x0, y0 } = makeBoard(rows, cols);
const [row, col] = pickCell("hammer", [2, 3]);

const visited = makeGrid(false);

function carve(r, c) {
  visited[r][c] = true;
  moveTo(r, c);
  const choices = around(r, c);
  random.shuffle(choices);
  for (const [i, j] of choices) {
    if (inside(i, j) && !visited[i][j]) {
      carve(i, j);
      moveTo(r, c);
    }
  }
}

function around(r, c) {
  return [
    [r - 1, c],
    [r + 1, c],
    [r, c - 1],
    [r, c + 1],
  ];
}

function inside(r, c) {
  return 0 <= r && r < rows && 0 <= c && c < cols;
}

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

// A grid with this value in every cell.
//zh 建一张表，每一格都是 value。
function makeGrid(value) {
  return Array.from({ length: rows }, () =>
    Array(cols).fill(value),
  );
}

pencolor("ivory");
pensize(0.7 * size);
penup();
moveTo(0, 0);
pendown();
carve(0, 0);

// Dig from the marker to the cell on its right.
//zh 从标记处挖到它右边的格子。
if (inside(row, col + 1)) {
  penup();
  moveTo(row, col);
  pendown();
  pencolor("gold");
  pensize(0.4 * size);
  moveTo(row, col + 1);
}
