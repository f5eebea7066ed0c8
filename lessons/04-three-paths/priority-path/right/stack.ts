const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();
const start = pickCell("start");
const goal = pickCell("goal");
const order = param("order", "RDLU");

const steps = {
  U: [-1, 0],
  D: [1, 0],
  L: [0, -1],
  R: [0, 1],
};

const visited = Array.from({ length: rows }, () =>
  Array(cols).fill(false),
);

function findPath() {
  const stack = [[start]];
  while (stack.length > 0) {
    const path = stack.pop();
    const [r, c] = path.at(-1);
    if (visited[r][c]) continue;
    visited[r][c] = true;
    if (r === goal[0] && c === goal[1]) return path;
    for (const letter of [...order].reverse()) {
      const i = r + steps[letter][0];
      const j = c + steps[letter][1];
      if (!linked(r, c, i, j)) continue;
      stack.push([...path, [i, j]]);
    }
  }
  return [];
}

function linked(r, c, i, j) {
  return route[r][c].some(
    (cell) => cell[0] === i && cell[1] === j,
  );
}

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

function drawPath(path, width, colour) {
  pensize(width * size);
  pencolor(colour);
  penup();
  for (const [r, c] of path) {
    moveTo(r, c);
    pendown();
  }
}

drawPath(findPath(), 0.3, "teal");
