const memo = {};

// How many right-and-down paths cross this board?
//zh 只向右、向下走，穿过这个棋盘有多少条路径？
function countPaths(rows, cols) {
  if (rows === 1 || cols === 1) return 1;
  const key = rows + "," + cols;
  if (key in memo) return memo[key];
  const goingDown = countPaths(rows - 1, cols);
  const goingRight = countPaths(rows, cols - 1);
  memo[key] = goingDown + goingRight;
  return memo[key];
}

const rows = param("rows", 3, { min: 1, max: 20 });
const cols = param("cols", 4, { min: 1, max: 20 });
print(countPaths(rows, cols));
