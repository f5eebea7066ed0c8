const { size, x0, y0 } = makeBoard(4, 4);

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

function label(r, c, text, colour) {
  moveTo(r, c);
  pencolor(colour);
  write(text, false, "center", ["Inter Variable", 22]);
}

penup();
moveTo(0, 0);
pendown();
pensize(8);
pencolor("skyblue");
moveTo(0, 3);
pencolor("gold");
moveTo(2, 3);
penup();
dot(36, "ivory");
moveTo(0, 0);
dot(36, "ivory");

label(0.4, 0.1, "x0, y0", "ivory");
label(-0.15, 1.5, "+ 3 * size", "skyblue");
label(1.55, 2.4, "- 2 * size", "gold");
label(2.45, 2.7, "r = 2, c = 3", "ivory");
