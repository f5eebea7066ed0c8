const memo = {};

// How many right-and-down paths cross this board?
//zh 只向右、向下走，穿过这个棋盘有多少条路径？
function countPaths(rows, cols) {
  // 1. Which boards have just one path?
  //zh 1. 什么样的棋盘只有一条路径？

  // 2. Add the paths of two smaller boards.
  //zh 2. 把两个更小的棋盘的路径数加起来。

  // 3. When that is right, use memo.
  //zh 3. 算对之后，再用上 memo。
  return 0;
}

const rows = param("rows", 3, { min: 1, max: 20 });
const cols = param("cols", 4, { min: 1, max: 20 });
print(countPaths(rows, cols));
