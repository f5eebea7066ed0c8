// Asks from the other end, with a counting loop.
const rows = param("rows", 5);
const cols = param("cols", 7);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();

function linked(row, col, toRow, toCol) {
  const exits = route[toRow][toCol];
  for (let n = 0; n < exits.length; n++) {
    if (exits[n][0] != row) continue;
    if (exits[n][1] == col) return true;
  }
  return false;
}
