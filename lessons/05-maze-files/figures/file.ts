const lines = [
  "5 7",
  "#######",
  "    # #",
  "### # #",
  "#      ",
  "#######",
];
const size = 58;

function label(x, y, text, colour, align) {
  goto(x, y - 15);
  pencolor(colour);
  write(text, false, align, ["Inter Variable", 24]);
}

function tile(x, y, colour) {
  goto(x - size / 2 + 2, y - size / 2 + 2);
  fillcolor(colour);
  begin_fill();
  for (let n = 0; n < 4; n++) {
    forward(size - 4);
    left(90);
  }
  end_fill();
}

penup();
lines.forEach((line, n) => {
  const y = (2.5 - n) * size;
  label(-290, y, `lines[${n}]`, "#1d2733", "left");
  [...line].forEach((character, c) => {
    const x = -110 + c * size;
    const isDoor = (n === 2 && c === 0) ||
      (n === 4 && c === 6);
    const isWall = character === "#";
    const road = isDoor ? "gold" : "#e4e9ef";
    tile(x, y, isWall ? "#2b3a4a" : road);
    const ink = isWall ? "ivory" : "#1d2733";
    const shown = character === " " ? "·" : character;
    label(x, y, shown, ink, "center");
  });
});
