const shades = ["#fff3e0", "#ffddb0", "#ffc27a"];

function label(x, y, text, style) {
  goto(x, y);
  pencolor("#1d2733");
  const font = ["Inter Variable", 24, style];
  write(text, false, "left", font);
}

function box(c, x, top, far, bottom) {
  goto(x, top);
  pendown();
  color("#c75b00", shades[c]);
  begin_fill();
  goto(far, top);
  goto(far, bottom);
  goto(x, bottom);
  goto(x, top);
  end_fill();
  penup();
  label(x + 22, top - 46, `dig(0, ${c})`, "bold");
  label(x + 50, top - 92, `in ${c}`, "normal");
  label(x + 50, bottom + 22, `out ${c}`, "normal");
  if (c === 2) return;
  box(c + 1, x + 50, top - 116, far - 30, bottom + 66);
}

pensize(3);
penup();
box(0, -270, 280, 270, -280);
