const rows = param("rows", 21, { min: 3, step: 2 });
const cols = param("cols", 31, { min: 3, step: 2 });
makeBoard(rows, cols);
const done = new Set();
const line = [[1, 1, 0, 1]];

for (const [y, x, dy, dx] of line) {
  if (y < 0 || x < 0 || y >= rows || x >= cols) continue;
  if (done.has(`${y} ${x}`)) continue;
  done.add(`${y} ${x}`);
  paint(y - dy, x - dx);
  paint(y, x);
  for (const [a, b] of [[-1, 0], [0, 1], [1, 0], [0, -1]])
    line.push([y + 2 * a, x + 2 * b, a, b]);
}
paint(rows - 2, cols - 1);
