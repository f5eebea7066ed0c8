const size = 62;
const font = ["Inter Variable", 30, "bold"];

// A board of 3 by 4, after a step to (top, first).
function board(x, y, top, first) {
  for (let r = 0; r < 3; r++) {
    for (let c = 0; c < 4; c++) {
      const isLeft = r >= top && c >= first;
      color(isLeft ? "#ffe08a" : "#e3e8ee");
      goto(x + c * size, y - r * size);
      stamp();
    }
  }
  goto(x + 1.5 * size, y - 3.4 * size);
  pencolor("#1d2733");
  const label = `${3 - top} × ${4 - first}`;
  write(label, false, "center", font);
  if (top + first === 0) return;

  goto(x, y);
  pencolor("tomato");
  dot(28);
  pendown();
  goto(x + first * size, y - top * size);
  penup();
}

hideturtle();
penup();
pensize(12);
shape("square");
shapesize(size / 20 - 0.2);
board(-1.5 * size, 250, 0, 0);
board(-250, -55, 1, 0);
board(250 - 3 * size, -55, 0, 1);
