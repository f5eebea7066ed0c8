const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();
const start = pickCell("start");
const goal = pickCell("goal");

// How each letter changes the row and the column.
//zh 每个字母让行和列各变化多少。
const steps = {
  U: [-1, 0],
  D: [1, 0],
  L: [0, -1],
  R: [0, 1],
};

let order = "UDLR";
let visited = makeGrid(false);
let path = [];

// A grid with this value in every cell.
//zh 建一张表，每一格都是 value。
function makeGrid(value) {
  return Array.from({ length: rows }, () =>
    Array(cols).fill(value),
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
  // Every search starts with no marks and no path.
  //zh 每次搜索开始时，都没有记号，也没有路径。
  visited = makeGrid(false);
  path = [];
  search(start[0], start[1]);
  return path;
}

drawPath(findPath("UDLR"), 0.5, "red");
drawPath(findPath("RLDU"), 0.3, "blue");
drawPath(findPath("DRUL"), 0.1, "purple");
