const maze = loadMaze();
showMaze();

// Has this square ever been on the stack?
//zh 这个方格进过栈吗？
const seen = makeGrid(false);
// 1. Make parent: a grid that is null everywhere.
//zh 1. 建一张表 parent，每一格都是 null。

// Visit squares until the exit turns up, and
// answer whether it did.
//zh 逐个访问方格，直到遇见出口；
//zh 返回有没有找到。
function search() {
  const stack = showList([maze.entrance]);
  seen[maze.entrance[0]][maze.entrance[1]] = true;
  while (stack.length > 0) {
    const [r, c] = stack.pop();
    paint(r, c, "skyblue");
    if (isExit(r, c)) return true;
    for (const [i, j] of around(r, c)) {
      if (maze.isRoad(i, j) && !seen[i][j]) {
        seen[i][j] = true;
        // 2. Note where (i, j) was found from.
        //zh 2. 记下 (i, j) 是从哪里发现的。
        stack.push([i, j]);
      }
    }
  }
  return false;
}

// Follow the links from the exit to the entrance.
//zh 顺着父链接，从出口走回入口。
function paintPath() {
  // 3. Paint every square on the way, not
  //    just this one.
  //zh 3. 沿途的方格都要涂，不只是这一个。
  const [r, c] = maze.exit;
  paint(r, c, "tomato");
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
