const lines = [
  "#######",
  "    # #",
  "### # #",
  "#     #",
  "#######",
];
const { size, x0, y0 } = makeBoard(5, 7);

function label(r, c, text, colour) {
  goto(x0 + c * size, y0 - (r + 0.3) * size);
  pencolor(colour);
  write(text, false, "center", ["Inter Variable", 34]);
}

lines.forEach((line, r) => {
  [...line].forEach((character, c) => {
    if (character === " ") paint(r, c);
  });
});
penup();
label(1, 0, "S", "#1d2733");
label(3, 6, "E", "gold");
