const rows = param("rows", 21, { min: 3, step: 2 });
const cols = param("cols", 31, { min: 3, step: 2 });
makeBoard(rows, cols);

const seen = makeGrid(false);

// Dig this room, then each new room around it.
//zh 挖开这个房间，再挖它周围的每个新房间。
function carve(r, c) {
  seen[r][c] = true;
  paint(r, c);
  const rooms = random.shuffle(around(r, c));
  for (const [i, j] of rooms) {
    if (inside(i, j) && !seen[i][j]) {
      // Open the wall halfway.
      //zh 打通正中间的墙。
      paint((r + i) / 2, (c + j) / 2);
      carve(i, j);
    }
  }
}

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

// Is this square within the outer wall?
//zh 这个方格在外墙以内吗？
function inside(r, c) {
  return 0 < r && r < rows - 1 && 0 < c && c < cols - 1;
}

// A grid with this value in every square.
//zh 建一张表，每一格都是 value。
function makeGrid(value) {
  return Array.from({ length: rows }, () =>
    Array(cols).fill(value),
  );
}

paint(1, 0);
paint(rows - 2, cols - 1);
carve(1, 1);
