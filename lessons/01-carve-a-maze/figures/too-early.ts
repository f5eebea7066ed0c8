const { size, x0, y0 } = makeBoard(2, 2);

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

penup();
moveTo(0, 0);
pendown();
pensize(0.5 * size);
pencolor("tomato");
moveTo(1, 0);
penup();
moveTo(0, 0);
pendown();
pencolor("ivory");
moveTo(0, 1);
moveTo(1, 1);
moveTo(1, 0);

penup();
pencolor("#1d2733");
const names = {
  A: [0, 0], B: [0, 1], C: [1, 1], D: [1, 0],
};
for (const [name, [r, c]] of Object.entries(names)) {
  moveTo(r + 0.08, c);
  write(name, false, "center", ["Inter Variable", 44]);
}
