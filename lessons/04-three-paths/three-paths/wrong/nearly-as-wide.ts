// expect: just as wide
const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();
const start = pickCell("start");
const goal = pickCell("goal");

const steps = {
  U: [-1, 0],
  D: [1, 0],
  L: [0, -1],
  R: [0, 1],
};

let order = "UDLR";
let visited = freshGrid();
let path = [];

function freshGrid() {
  return Array.from({ length: rows }, () =>
    Array(cols).fill(false),
  );
}

function linked(r, c, i, j) {
  return route[r][c].some(
    (cell) => cell[0] === i && cell[1] === j,
  );
}

function search(r, c) {
  visited[r][c] = true;
  path.push([r, c]);
  if (r === goal[0] && c === goal[1]) return true;
  for (const letter of order) {
    const [dr, dc] = steps[letter];
    const i = r + dr;
    const j = c + dc;
    if (linked(r, c, i, j) && !visited[i][j]) {
      if (search(i, j)) return true;
    }
  }
  path.pop();
  return false;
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

function findPath(newOrder) {
  order = newOrder;
  visited = freshGrid();
  path = [];
  search(start[0], start[1]);
  return path;
}

drawPath(findPath("UDLR"), 0.5, "red");
drawPath(findPath("RLDU"), 0.49, "blue");
drawPath(findPath("DRUL"), 0.1, "purple");
