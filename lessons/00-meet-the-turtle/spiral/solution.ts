const gap = param("gap", 20, { min: 5, max: 100 });
pensize(6);
pencolor("teal");

// Fly to the top left corner.
//zh 抬起笔，飞到左上角。
penup();
goto(-200, 200);
pendown();

// Each side is shorter than the one before.
//zh 每条边都比上一条短一点。
for (let side = 400; side > 0; side -= gap) {
  forward(side);
  right(90);
}
