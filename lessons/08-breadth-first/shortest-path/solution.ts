const maze = loadMaze();
showMaze();

// Has this square ever been in the queue?
//zh 这个方格进过队列吗？
const seen = makeGrid(false);
// From which square was it found?
//zh 它是从哪个方格发现的？
const parent = makeGrid(null);

// Visit squares until the exit turns up, and
// answer whether it did.
//zh 逐个访问方格，直到遇见出口；
//zh 返回有没有找到。
function search() {
  const queue = showList([maze.entrance]);
  seen[maze.entrance[0]][maze.entrance[1]] = true;
  while (queue.length > 0) {
    const [r, c] = queue.shift();
    paint(r, c, "skyblue");
    if (isExit(r, c)) return true;
    for (const [i, j] of around(r, c)) {
      if (maze.isRoad(i, j) && !seen[i][j]) {
        seen[i][j] = true;
        parent[i][j] = [r, c];
        queue.push([i, j]);
      }
    }
  }
  return false;
}

// Follow the links from the exit to the entrance.
//zh 顺着父链接，从出口走回入口。
function paintPath() {
  let square = maze.exit;
  while (square !== null) {
    const [r, c] = square;
    paint(r, c, "tomato");
    square = parent[r][c];
  }
}

function isExit(r, c) {
  return r === maze.exit[0] && c === maze.exit[1];
}

// Up, right, down and left, road or not.
//zh 上、右、下、左，先不管是不是路。
function around(r, c) {
  return [
    [r - 1, c],
    [r, c + 1],
    [r + 1, c],
    [r, c - 1],
  ];
}

function makeGrid(value) {
  return Array.from({ length: maze.rows }, () =>
    Array(maze.cols).fill(value),
  );
}

if (search()) paintPath();
else print("No way out.");
//zh= else print("走不出去。");
