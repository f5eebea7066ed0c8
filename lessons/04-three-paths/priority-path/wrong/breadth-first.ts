// expect: breadth-first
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
  const queue = [[start]];
  visited[start[0]][start[1]] = true;
  while (queue.length > 0) {
    const path = queue.shift();
    const [r, c] = path.at(-1);
    if (r === goal[0] && c === goal[1]) return path;
    for (const letter of order) {
      const i = r + steps[letter][0];
      const j = c + steps[letter][1];
      if (!linked(r, c, i, j)) continue;
      if (visited[i][j]) continue;
      visited[i][j] = true;
      queue.push([...path, [i, j]]);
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
