const [yes, no] = ["Say yes", "Say no"];
//zh= const [yes, no] = ["答“能”", "答“不能”"];
const lines = [
  ["Wall?", no],
  //zh= ["是墙？", no],
  ["Visited?", no],
  //zh= ["访问过？", no],
  ["The exit?", yes],
  //zh= ["是出口？", yes],
  ["A neighbour says yes?", yes],
  //zh= ["有邻居答“能”？", yes],
  ["None of these", no],
  //zh= ["都不是", no],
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
  const colour = answer === yes ? "seagreen" : "#2b3a4a";
  box(-290, y, 370, "#e4e9ef", question, "#1d2733");
  arrow(92, y, 0);
  box(130, y, 160, colour, answer, "ivory");
  if (n < lines.length - 1) arrow(-105, y - 44, 270);
});
