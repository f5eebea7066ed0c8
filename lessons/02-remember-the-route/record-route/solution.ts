const rows = param("rows", 6);
const cols = param("cols", 8);
const { size, x0, y0 } = makeBoard(rows, cols);

const visited = makeGrid(false);

// route[r][c] lists the cells joined to (r, c).
//zh route[r][c] 列出与 (r, c) 相通的格子。
const route = makeGrid(null);
for (let r = 0; r < rows; r++) {
  for (let c = 0; c < cols; c++) {
    route[r][c] = [];
  }
}

function carve(r, c) {
  visited[r][c] = true;
  moveTo(r, c);
  const choices = around(r, c);
  random.shuffle(choices);
  for (const [i, j] of choices) {
    if (inside(i, j) && !visited[i][j]) {
      // A passage has two ends.
      //zh 一条通道有两端。
      route[r][c].push([i, j]);
      route[i][j].push([r, c]);
      carve(i, j);
      moveTo(r, c);
    }
  }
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

// One dot for each entry in a cell's list, on the
// side that the entry points to.
//zh 格子的数组里每有一项，
//zh 就在它指向的那一边画一个圆点。
function showExits(r, c) {
  for (const cell of route[r][c]) {
    if (!Array.isArray(cell)) continue;
    const [i, j] = cell;
    moveTo(r + (i - r) / 3, c + (j - c) / 3);
    dot(0.2 * size, "teal");
  }
}

function showRoute() {
  penup();
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      if (Array.isArray(route[r][c])) showExits(r, c);
    }
  }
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
decorate(showRoute);
