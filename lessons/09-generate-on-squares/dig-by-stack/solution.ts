const rows = param("rows", 21, { min: 3, step: 2 });
const cols = param("cols", 31, { min: 3, step: 2 });
makeBoard(rows, cols);

const seen = makeGrid(false);

function dig() {
  const stack = showList([[1, 1]]);
  seen[1][1] = true;
  while (stack.length > 0) {
    const [r, c] = stack.pop();
    paint(r, c);
    for (const [i, j] of around(r, c)) {
      if (inside(i, j) && !seen[i][j]) {
        // Mark it, open the wall, and add it.
        //zh 做记号，打通墙，再把它放进去。
        seen[i][j] = true;
        paint((r + i) / 2, (c + j) / 2);
        stack.push([i, j]);
      }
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
dig();
