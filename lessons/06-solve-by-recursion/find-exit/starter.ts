const maze = loadMaze();
showMaze();

const visited = makeGrid(false);

// Can the exit be reached from (r, c), along roads
// that are not visited yet?
//zh 从 (r, c) 出发，只走还没访问过的路，
//zh 能走到出口吗？
function solve(r, c) {
  // 1. When is the answer false at once?
  //zh 1. 什么时候可以直接回答 false？
  visited[r][c] = true;
  paint(r, c, "skyblue");
  // 2. When is it true at once?
  //zh 2. 什么时候可以直接回答 true？
  // 3. Otherwise, ask the squares around.
  //zh 3. 都不是，就去问周围的方格。
  return false;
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

const found = solve(...maze.entrance);
print("Is there a way out?", found);
//zh= print("走得出去吗？", found);
