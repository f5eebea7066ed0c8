const order = "RDLU";
const headings = { R: 0, U: 90, L: 180, D: 270 };
const { size } = makeBoard(3, 3);
const font = ["Inter Variable", 34, "bold"];

for (const [n, letter] of [...order].entries()) {
  const colour = n === 0 ? "gold" : "white";
  pencolor(colour);
  pensize(14 - 3 * n);
  penup();
  home();
  setheading(headings[letter]);
  pendown();
  forward(0.58 * size);
  for (const turn of [140, 80]) {
    left(turn);
    forward(26);
    backward(26);
  }
  penup();
  setheading(headings[letter]);
  forward(0.42 * size);
  dot(0.6 * size);
  sety(ycor() - 24);
  pencolor("#1d2733");
  write(`${n + 1} ${letter}`, false, "center", font);
}

home();
dot(0.3 * size, "white");
hideturtle();
