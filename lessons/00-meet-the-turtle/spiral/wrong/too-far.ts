// expect: past the end
const gap = param("gap", 20, { min: 5, max: 100 });
pensize(6);
pencolor("teal");

penup();
goto(-200, 200);
pendown();

for (let side = 400; side > -100; side -= gap) {
  forward(side);
  right(90);
}
