const rows = param("rows", 3);
const cols = param("cols", 4);
const { size, x0, y0 } = makeBoard(rows, cols);

function dig(r, c) {
  moveTo(r, c);
  // First go right, but only along the top row.
  //zh 先向右挖，不过只在最上面一行。
  if (r === 0 && c + 1 < cols) {
    dig(r, c + 1);
    moveTo(r, c);
  }
  // Then go down.
  //zh 再向下挖。
  if (r + 1 < rows) {
    dig(r + 1, c);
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
