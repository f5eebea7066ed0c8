const maze = loadMaze();
showMaze();
fog();

// Light a strip: this square, and one on each side.
//zh 照亮一小条：这个方格，加上左右各一个。
function shine(r, c) {
  for (let j = c - 1; j <= c + 1; j++) {
    reveal(r, j);
  }
}

// Carry the torch down a diagonal.
//zh 举着火把，沿对角线往下走。
const last = Math.min(maze.rows, maze.cols) - 2;
for (let n = 1; n <= last; n++) shine(n, n);
