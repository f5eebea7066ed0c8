const unit = 44;
const sides = [1, 1, 2, 3, 5, 8];

function jump(x, y) {
  penup();
  goto(x, y);
  pendown();
}

hideturtle();
jump(-3.5 * unit, 2 * unit);
setheading(270);
for (const [i, side] of sides.entries()) {
  const length = side * unit;
  const [x, y] = position();
  let [middleX, middleY] = [0, 0];
  pensize(3);
  color("#2b3a4a", rainbow(i / 7));
  begin_fill();
  for (let k = 0; k < 4; k++) {
    forward(length);
    left(90);
    middleX += xcor() / 4;
    middleY += ycor() / 4;
  }
  end_fill();

  const height = 20 + 7 * side;
  const font = ["Inter Variable", height, "bold"];
  jump(middleX, middleY - 0.7 * height);
  write(side, false, "center", font);

  // The next square starts at the far corner.
  jump(x, y);
  penup();
  circle(length, 90);
  pendown();
}
