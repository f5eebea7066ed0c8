const gap = param("gap", 20, { min: 5, max: 100 });
pensize(6);
pencolor("teal");

// 1. Go to (-200, 200) without drawing.
//zh 1. 走到 (-200, 200)，路上不要画线。

// 2. Turn these two sides into a loop.
//zh 2. 把下面这两条边改写成循环。
forward(400);
right(90);
forward(400 - gap);
