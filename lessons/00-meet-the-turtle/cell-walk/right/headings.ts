const rows = param("rows", 5);
const cols = param("cols", 7);
const board = makeBoard(rows, cols);
const [row, col] = pickCell("start");
const angles = { R: 0, U: 90, L: 180, D: 270 };
penup();
goto(board.x0, board.y0);
forward(col * board.size);
right(90);
forward(row * board.size);
pendown();
[...param("moves", "RD")].forEach((way) => {
  setheading(angles[way]);
  forward(board.size);
});
