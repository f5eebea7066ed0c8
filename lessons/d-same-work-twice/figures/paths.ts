const size = 56;
const paths = "RRDD RDRD RDDR DRRD DRDR DDRR".split(
  " ",
);

hideturtle();
penup();
for (const [i, path] of paths.entries()) {
  const x = -256 + 200 * (i % 3);
  const y = 166 - 220 * Math.floor(i / 3);
  shape("square");
  shapesize(size / 20 - 0.2);
  color("#e3e8ee");
  for (let r = 0; r < 3; r++) {
    for (let c = 0; c < 3; c++) {
      goto(x + c * size, y - r * size);
      stamp();
    }
  }
  goto(x, y);
  pencolor("tomato");
  pensize(12);
  dot(28);
  pendown();
  for (const step of path) {
    setheading(step === "R" ? 0 : 270);
    forward(size);
  }
  penup();
}
