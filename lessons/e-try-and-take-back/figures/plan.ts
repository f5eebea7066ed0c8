const stages = [
  [[4, 3, 2, 1], [], []],
  [[4], [3, 2, 1], []],
  [[], [3, 2, 1], [4]],
  [[], [], [4, 3, 2, 1]],
];
const font = ["Inter Variable", 26, "bold"];

function bar(x1, y1, x2, y2, width, colour) {
  goto(x1, y1);
  pensize(width);
  pencolor(colour);
  pendown();
  goto(x2, y2);
  penup();
}

hideturtle();
penup();
for (const [i, pegs] of stages.entries()) {
  const floor = 180 - 138 * i;
  bar(-280, floor, 280, floor, 5, "#8a94a0");
  for (const [k, peg] of pegs.entries()) {
    const x = 190 * (k - 1);
    bar(x, floor, x, floor + 102, 5, "#8a94a0");
    for (const [level, disc] of peg.entries()) {
      const y = floor + 14 + 23 * level;
      const half = 18 * disc;
      const colour = disc === 4 ? "tomato" : "#3b78c4";
      bar(x - half, y, x + half, y, 21, colour);
    }
  }
}
pencolor("#1d2733");
for (const [k, name] of [..."ABC"].entries()) {
  goto(190 * (k - 1), -285);
  write(name, false, "center", font);
}
