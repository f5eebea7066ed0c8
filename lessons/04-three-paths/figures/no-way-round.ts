const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();
const start = pickCell("start");
const goal = pickCell("goal");

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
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

// A path to the goal that avoids one passage, if any.
function findPath(r, c, closed, seen = new Set()) {
  seen.add(`${r},${c}`);
  if (r === goal[0] && c === goal[1]) return [[r, c]];
  for (const [i, j] of route[r][c]) {
    const ends = [`${r},${c}`, `${i},${j}`];
    if (seen.has(ends[1])) continue;
    if (ends.every((end) => closed.includes(end))) {
      continue;
    }
    const rest = findPath(i, j, closed, seen);
    if (rest) return [[r, c], ...rest];
  }
}

const path = findPath(...start, []);
for (let n = 1; n < path.length; n++) {
  const passage = [path[n - 1], path[n]];
  if (!findPath(...start, passage.map(String))) {
    drawPath(passage, 0.5, "darkorange");
  }
}
hideturtle();
