const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();
const start = pickCell("start");
const goal = pickCell("goal");

// How many tickets each direction has in the raffle.
//zh 每个方向在抽签时有几张签。
const limits = { min: 0, max: 10, step: 1 };
const weights = {
  U: param("up", 1, limits),
  D: param("down", 3, limits),
  L: param("left", 1, limits),
  R: param("right", 3, limits),
};

// How each letter changes the row and the column.
//zh 每个字母让行和列各变化多少。
const steps = {
  U: [-1, 0],
  D: [1, 0],
  L: [0, -1],
  R: [0, 1],
};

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

// Draw the tickets one by one. A Set keeps only the
// first of each letter. Letters with no ticket go last.
//zh 把签一张张抽出来，Set 只留下每个字母的第一张。
//zh 一张签也没有的字母排在最后。
function randomOrder() {
  const bag = [];
  for (const letter of "UDLR") {
    for (let n = 0; n < weights[letter]; n++) {
      bag.push(letter);
    }
  }
  random.shuffle(bag);
  return new Set([...bag, ..."UDLR"]);
}

function search(r, c) {
  visited[r][c] = true;
  path.push([r, c]);
  if (r === goal[0] && c === goal[1]) return true;
  for (const letter of randomOrder()) {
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

function findPath() {
  // Every search starts with no marks and no path.
  //zh 每次搜索开始时，都没有记号，也没有路径。
  visited = makeGrid(false);
  path = [];
  search(start[0], start[1]);
  return path;
}

drawPath(findPath(), 0.5, "red");
drawPath(findPath(), 0.3, "blue");
drawPath(findPath(), 0.1, "purple");
