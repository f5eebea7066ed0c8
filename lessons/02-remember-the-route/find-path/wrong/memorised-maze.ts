// expect: no longer reads `givenRoute()`
const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const start = pickCell("start");
const goal = pickCell("goal");

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

penup();
moveTo(start[0], start[1]);
pendown();
moveTo(start[0], goal[1]);
moveTo(goal[0], goal[1]);
