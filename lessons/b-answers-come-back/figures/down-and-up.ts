const [DOWN, UP, INK] = ["#b23a1e", "#1d5fb0", "#2b3a4a"];

function label(x, y, text, colour) {
  goto(x, y - 16);
  pencolor(colour);
  write(text, false, "center", ["Inter Variable", 22]);
}

function arrow(x, from, to, colour) {
  const back = to > from ? -10 : 10;
  goto(x, from);
  pencolor(colour);
  pendown();
  goto(x, to);
  goto(x - 8, to + back);
  goto(x, to);
  goto(x + 8, to + back);
  penup();
}

function blocks(n) {
  const y = n * 90 - 180;
  label(-220, y, `blocks(${n})`, INK);
  if (n === 0) {
    label(200, y, "0", UP);
    return 0;
  }
  label(-15, y, `${n} + blocks(${n - 1})`, DOWN);
  label(-132, y, "=", INK);
  arrow(-220, y - 26, y - 64, DOWN);
  const rest = blocks(n - 1);
  arrow(200, y - 64, y - 26, UP);
  label(200, y, `${n} + ${rest} = ${n + rest}`, UP);
  return n + rest;
}

pensize(3);
penup();
blocks(4);
hideturtle();
