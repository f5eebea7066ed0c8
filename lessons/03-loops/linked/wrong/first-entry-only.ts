// expect: only the first entry
const rows = param("rows", 5);
const cols = param("cols", 7);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();

function linked(r, c, i, j) {
  for (const [a, b] of route[r][c]) {
    if (a === i && b === j) return true;
    else return false;
  }
}
