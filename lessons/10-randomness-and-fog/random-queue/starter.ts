const rows = param("rows", 21, { min: 3, step: 2 });
const cols = param("cols", 31, { min: 3, step: 2 });
makeBoard(rows, cols);

const seen = makeGrid(false);

const queue = showList([]);

// Put a room in the queue.
//zh 把一个房间放进队列。
function add(room) {
  // 1. Any place will do.
  //zh 1. 放在哪里都可以。
}

// Remove a room from the queue, and return it.
//zh 从队列里删掉一个房间，并返回它。
function take() {
  // 2. Give every waiting room the same chance.
  //zh 2. 让每个等着的房间机会均等。
}

// 3. Use add and take, in place of push and shift.
//zh 3. 把 push 和 shift 换成 add 和 take。
function dig() {
  queue.push([1, 1]);
  seen[1][1] = true;
  while (queue.length > 0) {
    const [r, c] = queue.shift();
    paint(r, c);
    for (const [i, j] of around(r, c)) {
      if (inside(i, j) && !seen[i][j]) {
        // Mark it, open the wall, and add it.
        //zh 做记号，打通墙，再把它放进去。
        seen[i][j] = true;
        paint((r + i) / 2, (c + j) / 2);
        queue.push([i, j]);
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
