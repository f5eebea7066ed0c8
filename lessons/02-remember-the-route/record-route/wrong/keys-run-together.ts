// expect: must join every cell
const rows = param("rows", 6);
const cols = param("cols", 8);
const { size, x0, y0 } = makeBoard(rows, cols);

const visited = new Set();

const route = Array.from({ length: rows }, () =>
  Array.from({ length: cols }, () => []),
);

function carve(r, c) {
  visited.add("" + r + c);
  moveTo(r, c);
  const choices = around(r, c);
  random.shuffle(choices);
  for (const [i, j] of choices) {
    if (inside(i, j) && !visited.has("" + i + j)) {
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

function showRoute() {
  penup();
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      for (const cell of route[r]?.[c] ?? []) {
        if (cell?.length !== 2) continue;
        const [i, j] = cell;
        moveTo(r + (i - r) / 3, c + (j - c) / 3);
        dot(0.2 * size, "teal");
      }
    }
  }
}

pencolor("ivory");
pensize(0.7 * size);
penup();
moveTo(0, 0);
pendown();
carve(0, 0);
decorate(showRoute);
