const maze = loadMaze();
showMaze();

const visited = makeGrid(false);

// Flood all the dry road that can be reached from
// (r, c), and return how many squares that was.
//zh 把从 (r, c) 能流到、还没淹的路都淹掉，
//zh 返回一共淹了多少个方格。
function flood(r, c) {
  if (!maze.isRoad(r, c)) return 0;
  if (visited[r][c]) return 0;
  visited[r][c] = true;
  paint(r, c, "skyblue");
  let count = 1;
  for (const [i, j] of around(r, c)) {
    count += flood(i, j);
  }
  return count;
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

print("Squares flooded:", flood(...maze.entrance));
//zh= print("淹掉的方格数：", flood(...maze.entrance));
