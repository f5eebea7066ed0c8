const rows = param("rows", 3);
const cols = param("cols", 3);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

// The two entries of one passage stand out.
const ends = ["1,1", String(route[1][1][0])];
const isEnd = (cell) => ends.includes(String(cell));

penup();
moveTo(1, 1);
pendown();
pencolor("#ffe08a");
pensize(0.68 * size);
moveTo(...route[1][1][0]);
penup();

for (let r = 0; r < rows; r++) {
  for (let c = 0; c < cols; c++) {
    const exits = route[r][c];
    for (const [n, [i, j]] of exits.entries()) {
      const isShown = isEnd([r, c]) && isEnd([i, j]);
      const weight = isShown ? "bold" : "normal";
      const font = ["Inter Variable", 24, weight];
      moveTo(r, c);
      sety(ycor() + 18 * exits.length - 36 * (n + 1));
      pencolor(isShown ? "#b3261e" : "#1d2733");
      write(`(${i}, ${j})`, false, "center", font);
    }
  }
}
hideturtle();
