const rows = param("rows", 21, { min: 3, step: 2 });
const cols = param("cols", 31, { min: 3, step: 2 });
makeBoard(rows, cols);
const dug = new Set();

for (let r = 0; r < rows; r++) {
  for (let c = 0; c < cols; c++) paint(r, c, "navy");
}

function carve(y, x) {
  dug.add(`${y} ${x}`);
  erase(2 * y + 1, 2 * x + 1);
  [[-1, 0], [0, 1], [1, 0], [0, -1]].forEach(([a, b]) => {
    const [i, j] = [y + a, x + b];
    if (i < 0 || 2 * i + 1 >= rows) return;
    if (j < 0 || 2 * j + 1 >= cols) return;
    if (dug.has(`${i} ${j}`)) return;
    erase(y + i + 1, x + j + 1);
    carve(i, j);
  });
}

carve(0, 0);
erase(1, 0);
erase(rows - 2, cols - 1);
