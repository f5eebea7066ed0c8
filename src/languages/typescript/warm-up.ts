/**
 * A sketch that uses what most sketches do. A spare worker that has run it has the runtime's busiest
 * functions compiled already, which is otherwise most of the time that a small sketch takes.
 */
export const WARM_UP_SKETCH = `
const side = param("side", 32);
const { size, x0, y0 } = makeBoard(side, side);
const seen = Array.from({ length: side }, () => Array(side).fill(false));
const isNew = (r, c) => r >= 0 && r < side && c >= 0 && c < side && !seen[r][c];
function dig(r, c) {
  seen[r][c] = true;
  paint(r, c, "ivory");
  for (const [i, j] of random.shuffle([[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]])) {
    if (!isNew(i, j)) continue;
    goto(x0 + j * size, y0 - i * size);
    dig(i, j);
    goto(x0 + c * size, y0 - r * size);
  }
}
function branch(length) {
  if (length < 1) return;
  forward(length);
  left(20.5);
  branch(length / 2);
  right(20.5);
  branch(length / 2);
  back(length);
}
pencolor("ivory");
pensize(size / 2);
penup();
pendown();
dig(0, 0);
branch(100);
print("side", side);
`;
