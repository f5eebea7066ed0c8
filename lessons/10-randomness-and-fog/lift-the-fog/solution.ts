const rows = param("rows", 21, { min: 3, step: 2 });
const cols = param("cols", 31, { min: 3, step: 2 });
makeBoard(rows, cols);

const seen = makeGrid(false);

// Lift the fog from the 3×3 squares round a room.
//zh 驱散一个房间周围 3×3 个方格上的迷雾。
function liftFog(r, c) {
  for (let i = r - 1; i <= r + 1; i++) {
    for (let j = c - 1; j <= c + 1; j++) {
      reveal(i, j);
    }
  }
}

function dig() {
  add([1, 1]);
  seen[1][1] = true;
  while (queue.length > 0) {
    const [r, c] = take();
    paint(r, c);
    liftFog(r, c);
    for (const [i, j] of around(r, c)) {
      if (inside(i, j) && !seen[i][j]) {
        // Mark it, open the wall, and add it.
        //zh 做记号，打通墙，再把它放进去。
        seen[i][j] = true;
        paint((r + i) / 2, (c + j) / 2);
        add([i, j]);
      }
    }
  }
}

const queue = showList([]);

// Put a room in the queue.
//zh 把一个房间放进队列。
function add(room) {
  if (random.random() < 0.5) queue.unshift(room);
  else queue.push(room);
}

// Remove a room from the queue, and return it.
//zh 从队列里删掉一个房间，并返回它。
function take() {
  if (random.random() < 0.5) return queue.shift();
  return queue.pop();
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

fog();
paint(1, 0);
paint(rows - 2, cols - 1);
dig();
