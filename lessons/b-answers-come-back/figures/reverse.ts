const [FIRST, REST, INK] = ["#ffc4b8", "#bfe6d2", "#2b3a4a"];
const SIDE = 70;

function tile(x, y, letter, colour) {
  goto(x, y);
  color(INK, colour);
  pendown();
  begin_fill();
  for (let side = 0; side < 4; side++) {
    forward(SIDE);
    left(90);
  }
  end_fill();
  penup();
  goto(x + SIDE / 2, y + 12);
  write(letter, false, "center", ["Inter Variable", 30]);
}

function arrow(fromX, toX, colour) {
  goto(fromX, 50);
  pencolor(colour);
  pendown();
  setheading(towards(toX, -50));
  goto(toX, -50);
  for (const turn of [25, -50]) {
    left(turn);
    backward(18);
    forward(18);
  }
  penup();
  setheading(0);
}

pensize(3);
penup();
tile(-155, 60, "s", FIRST);
[..."tar"].forEach((letter, i) => tile(-55 + i * SIDE, 60, letter, REST));
[..."rat"].forEach((letter, i) => tile(-155 + i * SIDE, -130, letter, REST));
tile(85, -130, "s", FIRST);
arrow(50, -50, "seagreen");
arrow(-120, 120, "tomato");
hideturtle();
