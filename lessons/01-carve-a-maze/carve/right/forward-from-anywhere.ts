const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const fresh = Array(rows * cols).fill(true);

const wander = (row, col) => {
  fresh[row * cols + col] = false;
  random.sample([0, 1, 2, 3], 4).forEach((way) => {
    const a = row + [0, -1, 0, 1][way];
    const b = col + [1, 0, -1, 0][way];
    if (b < 0 || b >= cols || !fresh[a * cols + b])
      return;
    setheading(way * 90);
    forward(size);
    wander(a, b);
    setheading(way * 90);
    backward(size);
  });
};

const row = random.randrange(rows);
const col = random.randrange(cols);
penup();
goto(x0 + col * size, y0 - row * size);
pendown();
pencolor("gold");
wander(row, col);
