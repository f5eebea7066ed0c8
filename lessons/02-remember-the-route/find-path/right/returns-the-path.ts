// Each call returns its path, or null. Steps are
// drawn with forward, half a cell at a time.
const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();
const start = pickCell("start");
const goal = pickCell("goal");

const seen = new Set();

function wayFrom([row, col]) {
  if (seen.has(row * cols + col)) return null;
  seen.add(row * cols + col);
  if (row === goal[0] && col === goal[1]) return [];
  const exits = random.shuffle([...route[row][col]]);
  for (const next of exits) {
    const rest = wayFrom(next);
    if (rest) return [next, ...rest];
  }
  return null;
}

const centre = ([row, col]) => [
  x0 + col * size,
  y0 - row * size,
];
penup();
goto(centre(start));
pendown();
for (const cell of wayFrom(start)) {
  setheading(towards(centre(cell)));
  forward(size / 2);
  forward(size / 2);
}
