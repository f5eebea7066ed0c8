const colours = ["teal", "#d9480f", "purple", "royalblue"];

function label(x, y, text) {
  penup();
  goto(x, y);
  write(text, false, "center", ["Inter Variable", 26]);
}

// The way that the turtle was facing, and its turn from there.
function corner(turn) {
  const [place, facing] = [position(), heading()];
  pencolor("#7b8794");
  pensize(3);
  forward(100);
  backward(45);
  left(Math.sign(turn) * 90);
  circle(Math.sign(turn) * 55, Math.abs(turn));
  penup();
  goto(place);
  pendown();
  setheading(facing + turn);
}

penup();
goto(-285, -110);
pendown();
[60, -120, 60, 0].forEach((turn, piece) => {
  pencolor(colours[piece]);
  pensize(10);
  forward(190);
  if (turn) corner(turn);
});

pencolor("#2b3a4a");
label(0, -90, "60°");
label(115, 40, "120°");
label(195, -185, "60°");
