// expect: should be 3 lines
const sides = param("sides", 5, { min: 3, max: 10 });
pensize(4);

for (let i = 0; i < 5; i++) {
  forward(80);
  left(72);
}
