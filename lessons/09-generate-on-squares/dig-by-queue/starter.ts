const rows = param("rows", 21, { min: 3, step: 2 });
const cols = param("cols", 31, { min: 3, step: 2 });
makeBoard(rows, cols);

const seen = makeGrid(false);

function dig() {
  const queue = showList([[1, 1]]);
  // Dig the whole maze, oldest room first.
  //zh 挖出整个迷宫：最早加入的房间最先取出。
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
dig();
