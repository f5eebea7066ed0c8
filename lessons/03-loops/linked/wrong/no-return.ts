// expect: gives no answer
const rows = param("rows", 5);
const cols = param("cols", 7);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();

function linked(r, c, i, j) {
  route[r][c].some(([a, b]) => a === i && b === j);
}
