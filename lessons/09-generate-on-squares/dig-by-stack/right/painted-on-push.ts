const rows = param("rows", 21, { min: 3, step: 2 });
const cols = param("cols", 31, { min: 3, step: 2 });
makeBoard(rows, cols);
const dug = { "1,1": true };
const todo = [{ y: 1, x: 1 }];
const ways = [[-1, 0], [0, 1], [1, 0], [0, -1]];

paint(1, 1, "gold");
do {
  const { y, x } = todo.shift();
  ways.forEach(([dy, dx]) => {
    const [a, b] = [y + 2 * dy, x + 2 * dx];
    if (a < 0 || b < 0 || a >= rows || b >= cols) return;
    if (dug[[a, b]]) return;
    dug[[a, b]] = true;
    paint(a, b, "gold");
    paint(y + dy, x + dx, "skyblue");
    todo.unshift({ y: a, x: b });
  });
} while (todo.length);
paint(1, 0);
paint(rows - 2, cols - 1);
