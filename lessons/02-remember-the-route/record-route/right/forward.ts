// Each call records the passage that it came in by.
const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);

const route = [...Array(rows)].map(() =>
  [...Array(cols)].map(() => []),
);
const seen = new Set();
const ways = [
  [0, 0, 1],
  [90, -1, 0],
  [180, 0, -1],
  [270, 1, 0],
];

function dig(row, col, parent) {
  seen.add(row * cols + col);
  if (parent) {
    route[row][col].push(parent);
    route[parent[0]][parent[1]].push([row, col]);
  }
  random.sample(ways, 4).forEach(([angle, dr, dc]) => {
    const [a, b] = [row + dr, col + dc];
    if (!route[a]?.[b]) return;
    if (seen.has(a * cols + b)) return;
    setheading(angle);
    forward(size);
    dig(a, b, [row, col]);
    setheading(angle);
    backward(size);
  });
}

penup();
goto(x0, y0);
pendown();
dig(0, 0);
