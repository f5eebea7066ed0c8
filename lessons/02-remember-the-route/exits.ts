const rows = param("rows", 5);
const cols = param("cols", 7);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();
const [r, c] = pickCell("start", [2, 3]);

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

print(route[r][c]);

// Draw a line to each cell in the list.
//zh 向数组里的每个格子画一条线。
pencolor("teal");
pensize(0.25 * size);
for (const [i, j] of route[r][c]) {
  penup();
  moveTo(r, c);
  pendown();
  moveTo(i, j);
}
