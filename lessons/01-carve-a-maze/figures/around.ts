function cell(x, y, text, fill, ink) {
  goto(x - 90, y - 90);
  fillcolor(fill);
  begin_fill();
  for (let n = 0; n < 4; n++) {
    forward(180);
    left(90);
  }
  end_fill();
  goto(x, y - 11);
  pencolor(ink);
  write(text, false, "center", ["Inter Variable", 26]);
}

penup();
cell(0, 0, "(r, c)", "gold", "#1d2733");
cell(0, 190, "(r - 1, c)", "#2b3a4a", "ivory");
cell(0, -190, "(r + 1, c)", "#2b3a4a", "ivory");
cell(-190, 0, "(r, c - 1)", "#2b3a4a", "ivory");
cell(190, 0, "(r, c + 1)", "#2b3a4a", "ivory");
