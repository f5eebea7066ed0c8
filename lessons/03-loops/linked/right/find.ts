// A cell or undefined serves an `if` just as well.
const rows = param("rows", 5);
const cols = param("cols", 7);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();

function linked(r, c, i, j) {
  return route[r][c].find(
    ([a, b]) => a === i && b === j,
  );
}
