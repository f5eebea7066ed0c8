const rows = param("rows", 5);
const cols = param("cols", 9);
makeBoard(rows, cols);

// The squares that are waiting for their turn.
//zh 等着轮到自己的方格。
const queue = showList([[0, 0]]);

while (queue.length > 0) {
  // Take the one that has waited longest.
  //zh 取出等得最久的那个。
  const [r, c] = queue.shift();
  paint(r, c, "skyblue");
  // A tooth hangs from every second column.
  //zh 每隔一列，向下长出一根梳齿。
  if (c % 2 === 0 && r + 1 < rows) {
    queue.push([r + 1, c]);
  }
  // The top row goes on to the right.
  //zh 最上面一行继续向右。
  if (r === 0 && c + 1 < cols) {
    queue.push([r, c + 1]);
  }
}
