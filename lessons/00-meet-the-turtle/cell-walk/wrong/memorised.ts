// expect: Letter
const rows = param("rows", 5);
const cols = param("cols", 7);
const { size, x0, y0 } = makeBoard(rows, cols);
const moves = param("moves", "RRDDLLDDRRRRUUURRDDD");
let [r, c] = pickCell("start");
pencolor("ivory");
pensize(0.7 * size);

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

penup();
moveTo(r, c);
pendown();

for (const letter of "RRDDLLDDRRRRUUURRDDD") {
  if (letter === "U") r -= 1;
  if (letter === "D") r += 1;
  if (letter === "L") c -= 1;
  if (letter === "R") c += 1;
  moveTo(r, c);
}
