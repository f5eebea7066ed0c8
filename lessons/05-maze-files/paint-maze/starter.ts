// Make a board of the grid's shape, and paint its
// roads. Open doors get a colour of their own.
//zh 按这张表的形状做一个棋盘，把路涂出来。
//zh 开着的门另用一种颜色。
function paintMaze(grid) {
  // 1. Take the board's size from the grid.
  //zh 1. 棋盘的大小要从 grid 得出。
  makeBoard(5, 5);
  // 2. Paint every road, not just this one.
  //zh 2. 把所有的路都涂上，而不只是这一格。
  paint(1, 1);
  // 3. Paint the doors that are open in gold.
  //zh 3. 把开着的门涂成金色。
}

// A grid that is true for road and false for wall,
// or null if a row is too short.
//zh 返回一张表：路是 true，墙是 false。
//zh 如果有一行太短，就返回 null。
function parseMaze(text) {
  const lines = text.split("\n");
  const [rows, cols] = lines[0].split(" ").map(Number);
  const grid = [];
  for (let r = 0; r < rows; r++) {
    const line = lines[r + 1];
    if (line.length !== cols) return null;
    const row = [];
    for (const character of line) {
      row.push(character === " ");
    }
    grid.push(row);
  }
  return grid;
}

paintMaze(parseMaze(mazeText()));
