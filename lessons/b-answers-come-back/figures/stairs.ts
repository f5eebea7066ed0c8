const SIDE = 44;

function block(x, y, colour) {
  goto(x, y);
  color("#2b3a4a", colour);
  pendown();
  begin_fill();
  for (let side = 0; side < 4; side++) {
    forward(SIDE);
    left(90);
  }
  end_fill();
  penup();
}

function stairs(n, x) {
  let count = 0;
  for (let column = 1; column <= n; column++) {
    const colour = column === n ? "tomato" : "#9fd8bb";
    for (let row = 0; row < column; row++) block(x + (column - 1) * SIDE, row * SIDE - 60, colour);
    count += column;
  }
  goto(x + (n * SIDE) / 2, -110);
  write(n > 1 ? `${count - n} + ${n}` : "1", false, "center", ["Inter Variable", 24]);
}

pensize(3);
penup();
for (let n = 1, x = -275; n <= 4; x += n * SIDE + 36, n++) stairs(n, x);
hideturtle();
