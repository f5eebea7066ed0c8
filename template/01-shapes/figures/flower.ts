pensize(4);
for (let petal = 0; petal < 12; petal++) {
  pencolor(rainbow(petal / 12));
  for (let side = 0; side < 4; side++) {
    forward(190);
    left(90);
  }
  left(30);
}
