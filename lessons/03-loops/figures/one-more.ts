const rows = param("rows", 5);
const cols = param("cols", 7);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

// The long way between two neighbours, if there is one.
function wayRound(path, goal) {
  const [r, c] = path.at(-1);
  if (String([r, c]) === String(goal)) return path;
  const used = path.map(String);
  for (const next of route[r][c]) {
    if (used.includes(String(next))) continue;
    const way = wayRound([...path, next], goal);
    if (way) return way;
  }
}

function drawPath(path, width, colour) {
  pensize(width * size);
  pencolor(colour);
  penup();
  for (const [r, c] of path) {
    moveTo(r, c);
    pendown();
  }
}

const [r, c] = [param("r", 2), param("c", 3)];
drawPath(wayRound([[r, c]], [r, c + 1]), 0.25, "teal");
drawPath([[r, c], [r, c + 1]], 0.4, "gold");
hideturtle();
