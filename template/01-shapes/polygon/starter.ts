const sides = param("sides", 5, { min: 3, max: 10 });
pensize(4);

// This draws a square, whatever sides is.
//zh 不管 sides 是多少，这里画的都是正方形。
for (let i = 0; i < 4; i++) {
  forward(80);
  left(90);
}
