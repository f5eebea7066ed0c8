// expect: `!` missing
const rows = param("rows", 21, { min: 3, step: 2 });
const cols = param("cols", 31, { min: 3, step: 2 });
makeBoard(rows, cols);

const seen = Array.from({ length: rows }, () =>
  Array(cols).fill(false),
);

function around(r, c) {
  return [
    [r - 2, c],
    [r, c + 2],
    [r + 2, c],
    [r, c - 2],
  ];
}

function carve(r, c) {
  seen[r][c] = true;
  paint(r, c);
  for (const [i, j] of around(r, c)) {
    if (inside(i, j) && seen[i][j]) {
      paint((r + i) / 2, (c + j) / 2);
      carve(i, j);
    }
  }
}

function inside(r, c) {
  return 0 < r && r < rows - 1 && 0 < c && c < cols - 1;
}

paint(1, 0);
paint(rows - 2, cols - 1);
carve(1, 1);
