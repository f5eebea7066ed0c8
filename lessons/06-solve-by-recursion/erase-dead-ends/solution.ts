const maze = loadMaze();
showMaze();

const visited = makeGrid(false);

// Can the exit be reached from (r, c)?
// Yes: return true, with the way left painted.
// No: return false, with the picture as it was.
//zh 从 (r, c) 能走到出口吗？
//zh 能：返回 true，走法留在图上。
//zh 不能：返回 false，图和原来一样。
function solve(r, c) {
  if (!maze.isRoad(r, c)) return false;
  if (visited[r][c]) return false;
  visited[r][c] = true;
  paint(r, c, "tomato");
  if (isExit(r, c)) return true;
  for (const [i, j] of around(r, c)) {
    if (solve(i, j)) return true;
  }
  // No way on from here.
  //zh 从这里走不通。
  erase(r, c);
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
