// expect: `!` missing
const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);

const visited = Array.from({ length: rows }, () =>
  Array(cols).fill(false),
);

function carve(r, c) {
  visited[r][c] = true;
  moveTo(r, c);
  const choices = around(r, c);
  random.shuffle(choices);
  for (const [i, j] of choices) {
    if (inside(i, j) && visited[i][j]) {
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

pencolor("ivory");
pensize(0.7 * size);
penup();
moveTo(0, 0);
pendown();
carve(0, 0);
