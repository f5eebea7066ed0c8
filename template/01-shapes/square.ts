pensize(4);
pencolor("teal");

// Four sides and four corners.
//zh 四条边，四个角。
for (let i = 0; i < 4; i++) {
  forward(100);
  left(90);
}
