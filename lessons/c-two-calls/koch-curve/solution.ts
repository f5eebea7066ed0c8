const levels = param("levels", 2, { min: 0, max: 5 });
const sides = param("sides", 1, { min: 1, max: 3 });

function koch(size, n) {
  if (n === 0) {
    forward(size);
    return;
  }
  koch(size / 3, n - 1);
  left(60);
  koch(size / 3, n - 1);
  right(120);
  koch(size / 3, n - 1);
  left(60);
  koch(size / 3, n - 1);
}

pensize(3);
pencolor("royalblue");
penup();
goto(-216, 125);
pendown();
for (let side = 0; side < sides; side++) {
  koch(432, levels);
  right(120);
}
