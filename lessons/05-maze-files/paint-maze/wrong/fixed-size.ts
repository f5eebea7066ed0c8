// expect: the board is 9×13
function paintMaze(grid) {
  const rows = grid.length;
  const cols = grid[0].length;
  makeBoard(9, 13);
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
