const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const loopChance = param("loopChance", 1 / 64, {
  min: 0,
  max: 1,
  step: 1 / 64,
});

const visited = makeGrid(false);
const route = makeGrid(null);
for (let r = 0; r < rows; r++) {
  for (let c = 0; c < cols; c++) {
    route[r][c] = [];
  }
}

// Should the turtle dig from (r, c) to (i, j)?
//zh 海龟该不该从 (r, c) 挖到 (i, j)？
function shouldDig(r, c, i, j) {
  if (!inside(i, j)) return false;
  if (!visited[i][j]) return true;
  // (i, j) is visited. If a wall still stands there,
  // say yes with a chance of loopChance.
  //zh (i, j) 已经访问过了。如果中间还是一堵墙，
  //zh 就以 loopChance 的概率回答“挖”。

  return false;
}

function carve(r, c) {
  visited[r][c] = true;
  moveTo(r, c);
  const choices = around(r, c);
  random.shuffle(choices);
  for (const [i, j] of choices) {
    if (shouldDig(r, c, i, j)) {
      route[r][c].push([i, j]);
      route[i][j].push([r, c]);
      carve(i, j);
      moveTo(r, c);
    }
  }
}

function linked(r, c, i, j) {
  return route[r][c].some(
    (cell) => cell[0] === i && cell[1] === j,
  );
}

function around(r, c) {
  return [
    [r - 1, c],
    [r + 1, c],
    [r, c - 1],
    [r, c + 1],
  ];
}

function inside(r, c) {
  return 0 <= r && r < rows && 0 <= c && c < cols;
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

pencolor("ivory");
pensize(0.7 * size);
penup();
moveTo(0, 0);
pendown();
carve(0, 0);

// Each passage is listed twice, and a maze without
// loops has one passage fewer than it has cells.
//zh 每条通道记了两次；而没有回路的迷宫，
//zh 通道数比格子数少 1。
const passages = route.flat(2).length / 2;
print("loops:", passages - (rows * cols - 1));
//zh= print("回路数：", passages - (rows * cols - 1));
