const lines = [
  ["Wall?", "false"],
  //zh= ["是墙？", "false"],
  ["Visited?", "false"],
  //zh= ["访问过？", "false"],
  ["The exit?", "true"],
  //zh= ["是出口？", "true"],
  ["A neighbour says true?", "true"],
  //zh= ["有邻居回答 true？", "true"],
  ["None of these", "false"],
  //zh= ["都不是", "false"],
];

function box(x, y, width, colour, text, ink) {
  goto(x, y - 36);
  fillcolor(colour);
  begin_fill();
  for (const side of [width, 72, width, 72]) {
    forward(side);
    left(90);
  }
  end_fill();
  goto(x + width / 2, y - 16);
  pencolor(ink);
  write(text, false, "center", ["Inter Variable", 22]);
}

function arrow(x, y, heading) {
  goto(x, y);
  setheading(heading);
  pencolor("#5b6572");
  pendown();
  forward(26);
  for (const turn of [150, 60]) {
    left(turn);
    forward(12);
    backward(12);
  }
  penup();
  setheading(0);
}

pensize(3);
penup();
lines.forEach(([question, answer], n) => {
  const y = 230 - n * 115;
  const isYes = answer === "true";
  const colour = isYes ? "seagreen" : "#2b3a4a";
  box(-290, y, 400, "#e4e9ef", question, "#1d2733");
  arrow(122, y, 0);
  box(160, y, 130, colour, answer, "ivory");
  if (n < lines.length - 1) arrow(-90, y - 44, 270);
});
