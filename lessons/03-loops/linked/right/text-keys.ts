// Text, unlike an array, is compared by its contents.
const rows = param("rows", 5);
const cols = param("cols", 7);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();

const linked = (r, c, i, j) =>
  route[r][c].map(String).includes(`${i},${j}`);
