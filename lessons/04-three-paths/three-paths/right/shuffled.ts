const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();
const start = pickCell("start");
const goal = pickCell("goal");

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

// Shows the exploring, then draws as the calls return.
function wander(r, c, seen) {
  seen.push(r * cols + c);
  let found = r === goal[0] && c === goal[1];
  const exits = [...route[r][c]];
  exits.sort(() => Math.random() - 0.5);
  for (const [i, j] of exits) {
    if (found || seen.includes(i * cols + j)) continue;
    decorate(() => {
      const scout = new Turtle();
      scout.teleport(x0 + c * size, y0 - r * size);
      scout.goto(x0 + j * size, y0 - i * size);
    });
    found = wander(i, j, seen);
  }
  if (found) {
    moveTo(r, c);
    pendown();
  }
  return found;
}

let thickness = 16;
for (const colour of ["orange", "teal", "navy"]) {
  penup();
  pencolor(colour);
  pensize(thickness);
  wander(start[0], start[1], []);
  thickness /= 2;
}
