const INK = "#1d2733";

function label(x, y, text, size) {
  goto(x, y);
  pencolor(INK);
  const font = ["Inter Variable", size, "bold"];
  write(text, false, "center", font);
}

function arrow(x, from, to) {
  goto(x, from);
  pencolor(INK);
  pendown();
  goto(x, to);
  const back = to + Math.sign(from - to) * 14;
  goto(x - 11, back);
  goto(x, to);
  goto(x + 11, back);
  penup();
}

function row(y, name, taken) {
  [..."ABCD"].forEach((letter, n) => {
    const x = 120 * n - 180;
    goto(x, y);
    dot(92, n === taken ? "skyblue" : "#ffc27a");
    label(x, y - 22, letter, 30);
  });
  arrow(180, y + 92, y + 54);
  label(180, y + 96, "in", 24);
  //zh= label(180, y + 96, "放入", 24);
  label(-150, y + 70, name, 30);
  const x = 120 * taken - 180;
  arrow(x, y - 54, y - 92);
  label(x, y - 130, "out", 24);
  //zh= label(x, y - 130, "取出", 24);
}

pensize(5);
penup();
row(155, "Stack", 3);
//zh= row(155, "栈", 3);
row(-155, "Queue", 0);
//zh= row(-155, "队列", 0);
