const rows = param("rows", 8);
const cols = param("cols", 10);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();

// Is n a whole number from 0 to count - 1?
//zh n 是 0 到 count - 1 之间的整数吗？
function fits(n, count) {
  return Number.isInteger(n) && 0 <= n && n < count;
}

function askCell(question) {
  while (true) {
    const answer = input(question);
    // Either kind of comma counts as a space.
    //zh 中英文逗号都当作空格。
    const parts = answer
      .replaceAll(",", " ")
      .replaceAll("，", " ")
      .split(" ")
      .filter((part) => part !== "");
    if (parts.length === 2) {
      const r = Number(parts[0]);
      const c = Number(parts[1]);
      if (fits(r, rows) && fits(c, cols)) return [r, c];
    }
    const last = `${rows - 1} ${cols - 1}`;
    print(`"${answer}" is not a cell (0 0 to ${last})`);
    //zh= print(`没有“${answer}”这个格子（0 0 到 ${last}）`);
  }
}

const start = askCell("Start (row column)");
//zh= const start = askCell("起点（行 列）");
const goal = askCell("Goal (row column)");
//zh= const goal = askCell("终点（行 列）");

const visited = makeGrid(false);
const path = [];

function search(r, c) {
  visited[r][c] = true;
  path.push([r, c]);
  if (r === goal[0] && c === goal[1]) return true;
  for (const [i, j] of route[r][c]) {
    if (!visited[i][j] && search(i, j)) return true;
  }
  path.pop();
  return false;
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
dot(0.6 * size);
