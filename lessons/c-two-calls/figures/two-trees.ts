function tree(size, n) {
  if (n === 0) return;
  forward(size);
  left(35);
  tree(size * 0.75, n - 1);
  right(70);
  tree(size * 0.75, n - 1);
  left(35);
  backward(size);
}

function part(x, y, angle, size, n, colour) {
  penup();
  goto(x, y);
  pendown();
  setheading(angle);
  pencolor(colour);
  tree(size, n);
}

function label(x, y, text, colour) {
  penup();
  goto(x, y);
  pencolor(colour);
  write(text, false, "center", ["Inter Variable", 26]);
}

pensize(10);
part(0, -40, 125, 135, 3, "teal");
part(0, -40, 55, 135, 3, "#d9480f");
part(0, -220, 90, 180, 1, "#2b3a4a");
label(-165, -70, "tree(96, 3)", "teal");
label(165, -70, "tree(96, 3)", "#d9480f");
label(0, -285, "tree(128, 4)", "#2b3a4a");
