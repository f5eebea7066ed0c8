// expect: should be `true` or `false`
function parseMaze(text) {
  const lines = text.split("\n");
  const [rows, cols] = lines[0].split(" ").map(Number);
  const grid = [];
  for (let r = 0; r < rows; r++) {
    const line = lines[r + 1];
    if (line.length !== cols) return null;
    const row = [];
    for (const character of line) {
      row.push(character);
    }
    grid.push(row);
  }
  return grid;
}

showMaze();
print(parseMaze(mazeText()));
