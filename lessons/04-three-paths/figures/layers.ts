const { size, x0, y0 } = makeBoard(3, 7);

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

const pens = [
  [0.5, "red", 0],
  [0.3, "blue", 1],
  [0.1, "purple", 2],
];

function drawFork(c, layers) {
  for (const [width, colour, r] of layers) {
    const path = [[1, c], [1, c + 1], [r, c + 1]];
    drawPath([...path, [r, c + 2]], width, colour);
  }
}

for (const c of [0, 4]) {
  const roads = [0, 1, 2].map((r) => [0.7, "ivory", r]);
  drawFork(c, roads);
}
drawFork(0, [...pens].reverse());
drawFork(4, pens);
hideturtle();
