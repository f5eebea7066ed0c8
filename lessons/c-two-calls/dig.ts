const { size, x0, y0 } = makeBoard(3, 3);

function dig(r, c, n) {
  moveTo(r, c);
  if (n === 0) {
    return;
  }
  // Dig down.
  //zh 向下挖。
  dig(r + 1, c, n - 1);
  moveTo(r, c);
  // Dig right.
  //zh 向右挖。
  dig(r, c + 1, n - 1);
  moveTo(r, c);
}

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

pencolor("ivory");
pensize(0.5 * size);
penup();
moveTo(0, 0);
pendown();
dig(0, 0, 2);
