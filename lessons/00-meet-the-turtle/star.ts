const side = param("side", 400);
const angle = param("angle", 144);
pensize(6);
pencolor("tomato");

// Fly to the first corner without drawing.
//zh 抬起笔，飞到第一个角上。
penup();
goto(-side / 2, 60);
pendown();

for (let n = 0; n < 5; n++) {
  forward(side);
  right(angle);
}
