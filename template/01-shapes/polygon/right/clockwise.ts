const sides = param("sides", 5, { min: 3, max: 10 });
pensize(4);

const corner = 360 / sides;
for (let drawn = 0; drawn < sides; drawn++) {
  right(corner);
  forward(60);
}
