// expect: the highest roll still loses
const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const loopChance = param("loopChance", 1 / 64, {
  min: 0,
  max: 1,
  step: 1 / 64,
});

const visited = Array.from({ length: rows }, () =>
  Array(cols).fill(false),
);
const route = Array.from({ length: rows }, () =>
  Array.from({ length: cols }, () => []),
);

function shouldDig(r, c, i, j) {
  if (!inside(i, j)) return false;
  if (!visited[i][j]) return true;
  if (linked(r, c, i, j)) return false;
  return random.randint(0, 63) < loopChance * 63;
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

pencolor("ivory");
pensize(0.7 * size);
penup();
moveTo(0, 0);
pendown();
carve(0, 0);

const passages = route.flat(2).length / 2;
print("loops:", passages - (rows * cols - 1));
