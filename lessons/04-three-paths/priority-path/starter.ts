const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();
const start = pickCell("start");
const goal = pickCell("goal");
const order = param("order", "RDLU");

// How each letter changes the row and the column.
//zh 每个字母让行和列各变化多少。
const steps = {
  U: [-1, 0],
  D: [1, 0],
  L: [0, -1],
  R: [0, 1],
};

const visited = makeGrid(false);
const path = [];

function search(r, c) {
  visited[r][c] = true;
  path.push([r, c]);
  if (r === goal[0] && c === goal[1]) return true;
  // This loop takes the neighbours as they come.
  // Make it follow the letters of `order`.
  //zh 这个循环按数组原有的顺序尝试邻居。
  //zh 请改成按 order 里字母的顺序来尝试。
  for (const [i, j] of route[r][c]) {
    if (!visited[i][j] && search(i, j)) return true;
  }
  path.pop();
  return false;
}

function linked(r, c, i, j) {
  return route[r][c].some(
    (cell) => cell[0] === i && cell[1] === j,
  );
}

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

// A grid with this value in every cell.
//zh 建一张表，每一格都是 value。
function makeGrid(value) {
  return Array.from({ length: rows }, () =>
    Array(cols).fill(value),
  );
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

search(start[0], start[1]);
drawPath(path, 0.3, "red");
