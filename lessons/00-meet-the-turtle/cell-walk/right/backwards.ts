const rows = param("rows", 5);
const cols = param("cols", 7);
const { size, x0, y0 } = makeBoard(rows, cols);
const cells = [pickCell("start")];
for (const way of param("moves", "RD")) {
  const [r, c] = cells.at(-1);
  const n = "UDLR".indexOf(way);
  const dr = [-1, 1, 0, 0][n];
  const dc = [0, 0, -1, 1][n];
  cells.push([r + dr, c + dc]);
}
pencolor("gold");
penup();
while (cells.length > 0) {
  const [r, c] = cells.pop();
  const x = Math.round(x0 + c * size);
  goto(x, Math.round(y0 - r * size));
  pendown();
}
