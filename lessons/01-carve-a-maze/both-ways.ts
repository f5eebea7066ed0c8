const rows = 1;
const cols = param("cols", 7);
const { size, x0, y0 } = makeBoard(rows, cols);
const start = pickCell("start", [0, 3]);
const visited = makeGrid(false);

function dig(r, c) {
  // Leave a mark before going any further.
  //zh 先做记号，再往下走。
  visited[r][c] = true;
  moveTo(r, c);
  if (c > 0 && !visited[r][c - 1]) {
    dig(r, c - 1);
    moveTo(r, c);
  }
  if (c + 1 < cols && !visited[r][c + 1]) {
    dig(r, c + 1);
    moveTo(r, c);
  }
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
moveTo(start[0], start[1]);
pendown();
dig(start[0], start[1]);
