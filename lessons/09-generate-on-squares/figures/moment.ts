// The rooms of a stack or a queue, numbered as they are taken, part of the way through.
const [rows, cols] = [7, 9];
const { size, x0, y0 } = makeBoard(rows, cols);
const isStack = param("use", "stack") === "stack";
const turns = param("turns", 4);
const list = showList([[1, 1]]);
const seen = new Set(["1,1"]);

for (let turn = 1; turn <= turns; turn++) {
  const [r, c] = isStack ? list.pop() : list.shift();
  paint(r, c, "skyblue");
  label(r, c, turn, "#1d2733");
  for (const [a, b] of [[-1, 0], [0, 1], [1, 0], [0, -1]]) {
    const [i, j] = [r + 2 * a, c + 2 * b];
    if (i < 0 || j < 0 || i >= rows || j >= cols) continue;
    if (seen.has(`${i},${j}`)) continue;
    seen.add(`${i},${j}`);
    paint(r + a, c + b);
    list.push([i, j]);
  }
}

function label(r, c, text, colour) {
  penup();
  goto(x0 + c * size, y0 - (r + 0.33) * size);
  pencolor(colour);
  write(text, false, "center", ["Inter Variable", 30]);
}
