const cols = param("cols", 5);
const { size, x0, y0 } = makeBoard(1, cols);

// Dig from (r, c) to the far end, and come back.
//zh 从 (r, c) 挖到尽头，再回到 (r, c)。
function dig(r, c) {
  moveTo(r, c);
  if (c + 1 < cols) {
    dig(r, c + 1);
    moveTo(r, c);
  }
}

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

pencolor("ivory");
pensize(0.7 * size);
penup();
moveTo(0, 0);
pendown();
dig(0, 0);
