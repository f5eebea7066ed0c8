// expect: does not end where it began
const sides = param("sides", 5, { min: 3, max: 10 });
pensize(4);

for (let i = 0; i < sides; i++) {
  forward(80);
  left(180 - 360 / sides);
}
