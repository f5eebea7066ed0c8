// The row that loses its last character; -1 for none.
//zh 让哪一行丢掉最后一个字符；-1 表示都不丢。
const cutRow = param("cutRow", -1, { min: -1 });
const { size, x0, y0 } = showMaze();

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

function damage(text) {
  const cut = (line, n) =>
    n > 0 && n === cutRow + 1
      ? line.slice(0, -1)
      : line;
  return text.split("\n").map(cut).join("\n");
}

// A dot wherever the grid says true.
//zh 表里是 true 的地方，都点一个点。
function showGrid(grid) {
  penup();
  grid.forEach((row, r) => {
    if (!Array.isArray(row)) return;
    row.forEach((value, c) => {
      if (value !== true) return;
      goto(x0 + c * size, y0 - r * size);
      dot(0.5 * size, "seagreen");
    });
  });
}

const text = damage(mazeText());
if (cutRow >= 0) print(text.trimEnd());
const result = parseMaze(text);
if (result === null) print("Refused.");
//zh= if (result === null) print("拒绝读取。");
if (Array.isArray(result)) showGrid(result);
