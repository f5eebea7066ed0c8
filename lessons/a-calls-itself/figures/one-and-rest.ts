function label(x, y, text, colour) {
  goto(x, y);
  pencolor(colour);
  write(text, false, "center", ["Inter Variable", 26]);
}

pensize(10);
penup();
goto(-200, 170);
pendown();
for (let side = 400; side > 0; side -= 50) {
  pencolor(side === 400 ? "tomato" : "seagreen");
  forward(side);
  right(90);
}
penup();
label(0, 190, "forward(400)", "tomato");
label(50, -240, "spiral(350)", "seagreen");
hideturtle();
