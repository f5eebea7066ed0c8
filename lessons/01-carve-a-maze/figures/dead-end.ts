const { size, x0, y0 } = makeBoard(4, 5);
const thread = [
  [0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [2, 3],
  [1, 3], [0, 3], [0, 2], [1, 2], [1, 1], [0, 1],
];

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

function trace(colour, width) {
  pencolor(colour);
  pensize(width * size);
  penup();
  for (const [r, c] of thread) {
    moveTo(r, c);
    pendown();
  }
}

trace("ivory", 0.7);
trace("darkorange", 0.1);
dot(0.42 * size, "seagreen");
