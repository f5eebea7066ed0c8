const rows = param("rows", 21, { min: 3, step: 2 });
const cols = param("cols", 31, { min: 3, step: 2 });
makeBoard(rows, cols);
const dug = new Set();

const enter = (y, x, dy, dx) => {
  if (y < 0 || x < 0 || y >= rows || x >= cols) return;
  if (dug.has(y * cols + x)) return;
  dug.add(y * cols + x);
  paint(y, x, rainbow(dug.size / 90));
  enter(y - 2, x, -1, 0);
  enter(y, x + 2, 0, 1);
  enter(y + 2, x, 1, 0);
  enter(y, x - 2, 0, -1);
  paint(y - dy, x - dx, "gold");
};

enter(1, 1, 0, 1);
paint(rows - 2, cols - 1, "gold");
