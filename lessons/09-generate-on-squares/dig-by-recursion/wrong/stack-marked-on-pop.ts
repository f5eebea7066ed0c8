// expect: keep them for the next exercise
const rows = param("rows", 21, { min: 3, step: 2 });
const cols = param("cols", 31, { min: 3, step: 2 });
makeBoard(rows, cols);

const seen = Array.from({ length: rows }, () =>
  Array(cols).fill(false),
);

for (let r = 0; r < rows; r++) {
  for (let c = 0; c < cols; c++) paint(r, c, "navy");
}

const stack = [[1, 1, 1, -1]];
while (stack.length > 0) {
  const [r, c, fromR, fromC] = stack.pop();
  if (!inside(r, c) || seen[r][c]) continue;
  seen[r][c] = true;
  paint((r + fromR) / 2, (c + fromC) / 2, "white");
  paint(r, c, "white");
  for (const [i, j] of around(r, c).reverse()) {
    stack.push([i, j, r, c]);
  }
}

function around(r, c) {
  return [
    [r - 2, c],
    [r, c + 2],
    [r + 2, c],
    [r, c - 2],
  ];
}

function inside(r, c) {
  return 0 < r && r < rows - 1 && 0 < c && c < cols - 1;
}

paint(rows - 2, cols - 1, "white");
