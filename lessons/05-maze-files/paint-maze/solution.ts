// Make a board of the grid's shape, and paint its
// roads. Open doors get a colour of their own.
//zh 按这张表的形状做一个棋盘，把路涂出来。
//zh 开着的门另用一种颜色。
function paintMaze(grid) {
  const rows = grid.length;
  const cols = grid[0].length;
  makeBoard(rows, cols);
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      if (grid[r][c]) paint(r, c);
    }
  }
  const doors = [[1, 0], [rows - 2, cols - 1]];
  for (const [r, c] of doors) {
    if (grid[r][c]) paint(r, c, "gold");
  }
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
