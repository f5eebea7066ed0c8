function line(x1, y1, x2, y2) {
  penup();
  goto(x1, y1);
  pendown();
  goto(x2, y2);
}

function label(x, y, text) {
  penup();
  goto(x, y);
  write(text, false, "center", ["Inter Variable", 22]);
}

pensize(2);
pencolor("#e3e7ec");
for (let n = -200; n <= 200; n += 100) {
  line(n, -300, n, 300);
  line(-300, n, 300, n);
}

pensize(4);
pencolor("#2b3a4a");
line(-285, 0, 285, 0);
line(285, 0, 267, 10);
line(285, 0, 267, -10);
line(0, -285, 0, 285);
line(0, 285, 10, 267);
line(0, 285, -10, 267);
label(275, 22, "x");
label(30, 265, "y");

const points = [[0, 0], [200, 100], [-200, 200]];
for (const [x, y] of [...points, [-100, -200]]) {
  label(x || 52, y + 22, `(${x}, ${y})`);
  goto(x, y);
  dot(22, x ? "tomato" : "seagreen");
}
