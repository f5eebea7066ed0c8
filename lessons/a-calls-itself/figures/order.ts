const outward = param("outward", 0);
const COLOURS = ["#c2410c", "#a16207", "#15803d", "#1d5fb0"];

pensize(6);
for (let n = 0; n < 4; n++) {
  const half = 200 - n * 50;
  pencolor(COLOURS[n]);
  penup();
  goto(-half, half);
  pendown();
  for (let side = 0; side < 4; side++) {
    forward(half * 2);
    right(90);
  }
  penup();
  goto(0, half - 46);
  write(outward ? 4 - n : n + 1, false, "center", ["Inter Variable", 26]);
}
hideturtle();
