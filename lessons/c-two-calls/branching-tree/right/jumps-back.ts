const levels = param("levels", 4);
const angle = param("angle", 30);

const grow = (length, left) => {
  const [foot, facing] = [position(), heading()];
  pendown();
  pensize(left);
  forward(length);
  if (left === 1) dot(10, "pink");
  else {
    [-angle, angle].forEach((turn) => {
      setheading(facing + turn);
      grow((3 * length) / 4, left - 1);
    });
  }
  penup();
  goto(foot);
  setheading(facing);
};

penup();
goto(0, -220);
setheading(90);
grow(128, levels);
goto(-100, -220);
pendown();
goto(100, -220);
