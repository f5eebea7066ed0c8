// expect: a list of cells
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
  return 0 <= r && r < rows && 0 <= c && c < cols;
}

function neighbours(r, c) {
  const found = [];
  for (const [i, j] of around(r, c)) {
    if (inside(i, j)) found.push(i, j);
  }
  return found;
}

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

