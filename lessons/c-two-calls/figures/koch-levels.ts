const colours = ["teal", "#d9480f", "purple", "royalblue"];

function koch(size, n, isWhole) {
  if (n === 0) {
    forward(size);
    return;
  }
  [60, -120, 60, 0].forEach((turn, piece) => {
    if (isWhole) pencolor(colours[piece]);
    koch(size / 3, n - 1, false);
    left(turn);
  });
}

pensize(8);
[230, 10, -240].forEach((y, n) => {
  penup();
  pencolor("#2b3a4a");
  goto(-290, y - 18);
  write(`n = ${n}`, false, "left", ["Inter Variable", 26]);
  goto(-165, y);
  pendown();
  koch(450, n, true);
});
