const rows = param("rows", 5);
const cols = param("cols", 7);
const { size, x0, y0 } = makeBoard(rows, cols);

function neighbours(r, c) {
  const list = [];
  if (c !== cols - 1) list.push([r, c + 1]);
  if (r !== rows - 1) list.push([r + 1, c]);
  if (c) list.push([r, c - 1]);
  if (r) list.push([r - 1, c]);
  return random.shuffle(list);
}
