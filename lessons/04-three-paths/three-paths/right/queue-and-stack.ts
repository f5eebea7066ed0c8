const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();
const start = pickCell("start");
const goal = pickCell("goal");

// Returns the path from the goal back to the start.
function solve(take) {
  const seen = new Set();
  const waiting = [[start]];
  while (true) {
    const trail = take(waiting);
    const [r, c] = trail[0];
    if (r === goal[0] && c === goal[1]) return trail;
    if (seen.has(`${r} ${c}`)) continue;
    seen.add(`${r} ${c}`);
    for (const next of route[r][c]) {
      waiting.push([next, ...trail]);
    }
  }
}

function dive(trail, seen) {
  const [r, c] = trail.at(-1);
  if (r === goal[0] && c === goal[1]) return trail;
  seen[`${r} ${c}`] = true;
  for (const next of route[r][c]) {
    if (seen[next.join(" ")]) continue;
    const found = dive([...trail, next], seen);
    if (found) return found;
  }
}

// Each colour is spelled in two ways.
function show(cells, width, spellings) {
  const pen = new Turtle();
  pen.pensize(width);
  pen.penup();
  cells.forEach(([r, c], n) => {
    pen.pencolor(spellings[n % 2]);
    pen.goto(x0 + c * size, y0 - r * size);
    pen.pendown();
  });
}

show(solve((a) => a.shift()), 12, ["red", "#f00"]);
show(solve((a) => a.pop()), 7, ["Lime", "#00FF00"]);
show(dive([start], {}), 2, ["gray", "grey"]);
