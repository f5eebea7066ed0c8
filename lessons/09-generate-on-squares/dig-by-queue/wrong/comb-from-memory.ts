// expect: The picture is right
const rows = param("rows", 21, { min: 3, step: 2 });
const cols = param("cols", 31, { min: 3, step: 2 });
makeBoard(rows, cols);
paint(1, 0);
paint(rows - 2, cols - 1);
for (let c = 1; c < cols - 1; c++) paint(1, c);
for (let c = 1; c < cols; c += 2) {
  for (let r = 2; r < rows - 1; r++) paint(r, c);
}
