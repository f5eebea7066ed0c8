const FILLS = ["#ffffff", "#ffe9c7", "#d9f0e3", "#dbe9fa"];

function label(x, y, text, colour) {
  goto(x, y);
  pencolor(colour);
  write(text, false, "left", ["Inter Variable", 22]);
}

function visit(n, x, top, bottom) {
  const edge = 240 + n * 15;
  goto(x, top);
  color("#2b3a4a", FILLS[n]);
  pendown();
  begin_fill();
  goto(edge, top);
  goto(edge, bottom);
  goto(x, bottom);
  goto(x, top);
  end_fill();
  penup();
  label(x + 14, top - 42, `visit(${n})`, "#2b3a4a");
  if (n === 0) return;
  label(x + 50, top - 80, `in ${n}`, "#b23a1e");
  visit(n - 1, x + 50, top - 90, bottom + 52);
  label(x + 50, bottom + 10, `out ${n}`, "#1d5fb0");
}

pensize(3);
penup();
visit(3, -285, 240, -240);
hideturtle();
