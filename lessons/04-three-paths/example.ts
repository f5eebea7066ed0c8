const rows = param("rows", 5);
const cols = param("cols", 6);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();
const start = pickCell("start");
const goal = pickCell("goal");
const backwards = param("backwards", false);

const visited = makeGrid(false);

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

// Reading order: the top row first, left to right.
//zh 按阅读的顺序：先上后下，同一行先左后右。
function exitsInOrder(r, c) {
  const exits = [...route[r][c]];
  exits.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  if (backwards) exits.reverse();
  return exits;
}

function search(r, c) {
  visited[r][c] = true;
  if (r === goal[0] && c === goal[1]) return true;
  for (const [i, j] of exitsInOrder(r, c)) {
    if (visited[i][j]) continue;
    pencolor("red");
    moveTo(i, j);
    if (search(i, j)) return true;
    // No luck that way: walk back in grey.
    //zh 这条路走不通：用灰色走回来。
    pencolor("silver");
    moveTo(r, c);
  }
  return false;
}

pensize(0.3 * size);
penup();
moveTo(start[0], start[1]);
pendown();
search(start[0], start[1]);
