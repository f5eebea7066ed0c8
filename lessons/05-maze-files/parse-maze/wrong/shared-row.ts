// expect: one and the same list
function parseMaze(text) {
  const lines = text.split("\n");
  const [rows, cols] = lines[0].split(" ").map(Number);
  const grid = [];
  const row = [];
  for (let r = 0; r < rows; r++) {
    const line = lines[r + 1];
    if (line.length !== cols) return null;
    for (const character of line) {
      row.push(character === " ");
    }
    grid.push(row);
  }
  return grid;
}

showMaze();
print(parseMaze(mazeText()));
