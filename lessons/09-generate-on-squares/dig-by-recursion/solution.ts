const rows = param("rows", 21, { min: 3, step: 2 });
const cols = param("cols", 31, { min: 3, step: 2 });
makeBoard(rows, cols);

const seen = Array.from({ length: rows }, () =>
  Array(cols).fill(false),
);

// The rooms up, right, down and left, inside or not.
//zh 上、右、下、左的房间，先不管在不在外墙以内。
function around(r, c) {
  return [
    [r - 2, c],
    [r, c + 2],
    [r + 2, c],
    [r, c - 2],
  ];
}

// Dig this room, and all that lies beyond it.
//zh 挖开这个房间，再把从它能到的地方都挖完。
function carve(r, c) {
  seen[r][c] = true;
  paint(r, c);
  for (const [i, j] of around(r, c)) {
    if (inside(i, j) && !seen[i][j]) {
      // Open the wall halfway.
      //zh 打通正中间的墙。
      paint((r + i) / 2, (c + j) / 2);
      carve(i, j);
    }
  }
}

// Is this square within the outer wall?
//zh 这个方格在外墙以内吗？
function inside(r, c) {
  return 0 < r && r < rows - 1 && 0 < c && c < cols - 1;
}

paint(1, 0);
paint(rows - 2, cols - 1);
carve(1, 1);
