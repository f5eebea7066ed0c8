// expect: Rows and columns are swapped
const rows = param("rows", 5);
const cols = param("cols", 7);
const { size, x0, y0 } = makeBoard(rows, cols);

function around(r, c) {
  return [
    [r - 1, c],
    [r + 1, c],
    [r, c - 1],
    [r, c + 1],
  ];
}

function inside(r, c) {
  return 0 <= r && r < cols && 0 <= c && c < rows;
}

function neighbours(r, c) {
  const found = [];
  for (const [i, j] of around(r, c)) {
    if (inside(i, j)) found.push([i, j]);
  }
  return found;
}

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

const [row, col] = pickCell("cell", [0, 0]);
pencolor("gold");
pensize(0.2 * size);
for (const [i, j] of neighbours(row, col)) {
  print(i, j);
  penup();
  moveTo(row, col);
  pendown();
  moveTo(i, j);
}
