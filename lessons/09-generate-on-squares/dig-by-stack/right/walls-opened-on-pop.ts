const rows = param("rows", 21, { min: 3, step: 2 });
const cols = param("cols", 31, { min: 3, step: 2 });
makeBoard(rows, cols);

const seen = Array.from({ length: rows }, () =>
  Array(cols).fill(false),
);

for (let r = 1; r < rows; r += 2) {
  for (let c = 1; c < cols; c += 2) paint(r, c);
}

const stack = [[1, 1, 1, 0]];
seen[1][1] = true;
while (stack.length > 0) {
  const [r, c, ...wall] = stack.pop();
  paint(...wall);
  const fresh = around(r, c).filter(
    ([i, j]) => inside(i, j) && !seen[i][j],
  );
  for (const [i, j] of fresh) {
    seen[i][j] = true;
    stack.push([i, j, (r + i) / 2, (c + j) / 2]);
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

paint(rows - 2, cols - 1);
