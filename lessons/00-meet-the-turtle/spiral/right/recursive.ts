const gap = param("gap", 20);
const t = new Turtle();

function wind(length) {
  if (length <= 0) return;
  t.pencolor(length > 200 ? "red" : "blue");
  t.forward(length / 2);
  t.forward(length / 2);
  t.left(270);
  wind(length - gap);
}

t.penup();
t.backward(200);
t.sety(200);
t.pendown();
wind(400);
