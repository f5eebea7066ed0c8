const { size, x0, y0 } = makeBoard(2, 3);

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

function line(colour, width, cells) {
  pencolor(colour);
  pensize(width * size);
  penup();
  for (const [r, c] of cells) {
    moveTo(r, c);
    pendown();
  }
}

// From the centre of (0, c) towards the wall.
function arrow(c, way) {
  const tip = c + 0.3 * way;
  const barb = tip - 0.12 * way;
  line("#b3261e", 0.05, [[0, c - 0.2 * way], [0, tip]]);
  line("#b3261e", 0.05, [
    [-0.1, barb],
    [0, tip],
    [0.1, barb],
  ]);
}

line("ivory", 0.7, [
  [0, 0],
  [1, 0],
  [1, 2],
  [0, 2],
  [0, 1],
]);
line("darkorange", 0.12, [[-0.3, 0.5], [0.3, 0.5]]);
arrow(0, 1);
arrow(1, -1);
hideturtle();
