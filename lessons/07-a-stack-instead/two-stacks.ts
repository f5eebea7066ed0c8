const maze = loadMaze();
showMaze();

const stack = showList([]);
const visited = makeGrid(false);

// Explore by recursion, and keep a copy of the open
// calls. The search itself never reads it.
//zh 用递归探索，同时把还没结束的调用抄一份。
//zh 搜索本身并不读它。
function explore(r, c) {
  // A call starts.
  //zh 一次调用开始了。
  stack.push([r, c]);
  visited[r][c] = true;
  paint(r, c, "skyblue");
  for (const [i, j] of around(r, c)) {
    if (maze.isRoad(i, j) && !visited[i][j]) {
      explore(i, j);
    }
  }
  // The call ends.
  //zh 这次调用结束了。
  stack.pop();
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

explore(maze.entrance[0], maze.entrance[1]);
