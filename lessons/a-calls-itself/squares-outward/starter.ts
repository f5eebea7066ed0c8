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

// Draws ALL the squares, the smallest first.
//zh 画出全部正方形，先画最小的。
function squares(size) {
  // Write the same three parts, in a new order.
  //zh 还是那三部分，只是顺序不同。
  square(size);
}

pensize(6);
squares(biggest);
