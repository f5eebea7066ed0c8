const rows = param("rows", 5);
const cols = param("cols", 7);
const { size, x0, y0 } = makeBoard(rows, cols);
const moves = param("moves", "RRDDLLDDRRRRUUURRDDD");
let [r, c] = pickCell("start");
pencolor("ivory");
pensize(0.7 * size);

// 1. This always goes to the top left cell.
//    Make it go to the centre of cell (r, c).
//zh 1. 现在它总是走到左上角的格子。
//zh    请让它走到格子 (r, c) 的中心。
function moveTo(r, c) {
  goto(x0, y0);
}

// 2. Get to the start without drawing.
//zh 2. 走到起点，路上不要画线。
moveTo(r, c);

for (const letter of moves) {
  // 3. Change r or c, then move there.
  //zh 3. 先改 r 或 c，再走过去。

}
