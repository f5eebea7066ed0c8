// expect: wall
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

const path = [start];
for (const axis of [0, 1]) {
  while (path.at(-1)[axis] !== goal[axis]) {
    const next = [...path.at(-1)];
    next[axis] += Math.sign(goal[axis] - next[axis]);
    path.push(next);
  }
}

drawPath(path, 0.5, "red");
drawPath(path, 0.3, "blue");
drawPath(path, 0.1, "purple");
