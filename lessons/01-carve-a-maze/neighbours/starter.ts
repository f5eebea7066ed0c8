const rows = param("rows", 5);
const cols = param("cols", 7);
const { size, x0, y0 } = makeBoard(rows, cols);

// 1. Add left and right.
//zh 1. 补上左和右。
function around(r, c) {
  return [
    [r - 1, c],
    [r + 1, c],
  ];
}

// 2. Say whether (r, c) is on the board.
//zh 2. 判断 (r, c) 在不在棋盘上。
function inside(r, c) {
  return true;
}

// 3. Keep only the cells that are inside.
//zh 3. 只留下棋盘上的格子。
function neighbours(r, c) {
  return around(r, c);
}

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

// Draw a line from the marker to each neighbour.
//zh 从标记向每个邻居画一条线。
const [row, col] = pickCell("cell", [0, 0]);
pencolor("gold");
pensize(0.2 * size);
for (const [i, j] of neighbours(row, col)) {
  print(i, j);
  penup();
  moveTo(row, col);
  pendown();
  moveTo(i, j);
}
