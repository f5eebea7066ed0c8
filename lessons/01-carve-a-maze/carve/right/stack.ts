const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const seen = new Set(["0,0"]);
const trail = [[0, 0]];
const at = ([r, c]) => [x0 + c * size, y0 - r * size];

while (trail.length > 0) {
  const [r, c] = trail.at(-1);
  const fresh = [
    [r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c],
  ].filter(([i, j]) =>
    i >= 0 && i < rows && j >= 0 && j < cols &&
    !seen.has(String([i, j])));
  if (fresh.length === 0) {
    trail.pop();
    continue;
  }
  const n = Math.floor(Math.random() * fresh.length);
  seen.add(String(fresh[n]));
  trail.push(fresh[n]);
  penup();
  goto(at([r, c]));
  pendown();
  goto(at(fresh[n]));
}
