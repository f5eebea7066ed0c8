const rows = param("rows", 5);
const cols = param("cols", 7);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();

// Does a passage join (r, c) to (i, j)?
//zh (r, c) 和 (i, j) 之间有通道吗？
function linked(r, c, i, j) {
  // Look for (i, j) in route[r][c].
  //zh 在 route[r][c] 里找一找 (i, j)。

}

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

// Big and green for a yes, small and red for a no.
//zh linked 说“通”画大绿点，说“不通”画小红点。
function showAnswer(r, c, i, j) {
  moveTo((r + i) / 2, (c + j) / 2);
  if (linked(r, c, i, j)) dot(0.36 * size, "seagreen");
  else dot(0.16 * size, "tomato");
}

penup();
for (let r = 0; r < rows; r++) {
  for (let c = 0; c < cols; c++) {
    if (r + 1 < rows) showAnswer(r, c, r + 1, c);
    if (c + 1 < cols) showAnswer(r, c, r, c + 1);
  }
}
