const maze = loadMaze();
showMaze();

// Has this square ever been on the stack?
//zh 这个方格进过栈吗？
const seen = makeGrid(false);

// Visit squares until the exit turns up, and
// answer whether it did.
//zh 逐个访问方格，直到遇见出口；
//zh 返回有没有找到。
function search() {
  const stack = showList([maze.entrance]);
  seen[maze.entrance[0]][maze.entrance[1]] = true;
  // While there is a square on the stack:
  //   1. Pop it, and paint it "skyblue".
  //   2. If it is the exit, return true.
  //   3. Mark and push each neighbour that is
  //      a road and has not been seen.
  //zh 只要栈里还有方格：
  //zh   1. 弹出一个，涂成 "skyblue"。
  //zh   2. 如果它是出口，返回 true。
  //zh   3. 邻居如果是路，又没发现过，
  //zh      就做上记号，压入栈中。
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

if (search()) print("Found the exit!");
//zh= if (search()) print("找到出口了！");
else print("Exit not found.");
//zh= else print("没有找到出口。");
