const biggest = param("biggest", 400, { min: 10 });
const gap = param("gap", 50, { min: 10 });

// Draws ONE square, and prints its size.
//zh 只画一个正方形，并打印它的边长。
function square(size) {
  print(size);
  penup();
  goto(-size / 2, size / 2);
  pendown();
  pencolor(rainbow(size / 600));
  for (let n = 0; n < 4; n++) {
    forward(size);
    right(90);
  }
}

// Draws ALL the squares, the biggest first.
//zh 画出全部正方形，先画最大的。
function squares(size) {
  // 1. Stop if no size is left.
  //zh 1. 边长减完了就停下。

  // 2. One step: draw this square.
  //zh 2. 做一步：画出这个正方形。
  square(size);
  // 3. The rest: draw all the smaller squares.
  //zh 3. 剩下的：画出所有更小的正方形。

}

pensize(6);
squares(biggest);
