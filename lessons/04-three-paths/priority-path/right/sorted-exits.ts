const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();
const start = pickCell("start");
const goal = pickCell("goal");
const order = param("order", "RDLU");

function rank([r, c], [i, j]) {
  if (i === r) return order.indexOf(j < c ? "L" : "R");
  return order.indexOf(i < r ? "U" : "D");
}

// Draws from the goal back, as the calls return.
const seen = new Set();
function explore(here) {
  const [r, c] = here;
  if (seen.has(r * cols + c)) return false;
  seen.add(r * cols + c);
  const found =
    String(here) === String(goal) ||
    [...route[r][c]]
      .sort((a, b) => rank(here, a) - rank(here, b))
      .some((next) => explore(next));
  if (found) {
    goto(x0 + c * size, y0 - r * size);
    pendown();
  }
  return found;
}

penup();
explore(start);
