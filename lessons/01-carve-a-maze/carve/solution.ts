const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);

const visited = makeGrid(false);

// Dig all that can be reached from (r, c), and
// end with the turtle back on (r, c).
//zh 把从 (r, c) 能挖到的地方都挖完，
//zh 最后让海龟回到 (r, c)。
function carve(r, c) {
  visited[r][c] = true;
  moveTo(r, c);
  const choices = around(r, c);
  random.shuffle(choices);
  for (const [i, j] of choices) {
    if (inside(i, j) && !visited[i][j]) {
      carve(i, j);
      // Walk back.
      //zh 走回来。
      moveTo(r, c);
    }
  }
}

// Up, down, left and right, on the board or not.
//zh 上、下、左、右，先不管在不在棋盘上。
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
