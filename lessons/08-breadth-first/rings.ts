const rows = 21;
const cols = 21;
makeBoard(rows, cols);
const [r0, c0] = pickCell("start", [10, 10]);
// How many steps make one turn of the rainbow?
//zh 走多少步，彩虹转完一圈？
const turn = param("turn", 20, { min: 1, max: 60 });

for (let r = 0; r < rows; r++) {
  for (let c = 0; c < cols; c++) {
    // With no walls: rows apart plus columns apart.
    //zh 没有墙时：相差的行数加上相差的列数。
    const steps = Math.abs(r - r0) + Math.abs(c - c0);
    paint(r, c, rainbow(steps / turn));
  }
}
