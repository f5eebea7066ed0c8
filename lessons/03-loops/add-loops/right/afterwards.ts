// A tree from a stack. Then each wall gets one try.
const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const p = param("loopChance", 1 / 64);

const route = Array.from({ length: rows }, () =>
  Array.from({ length: cols }, () => []),
);

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

function open([a, b], [y, x]) {
  route[a][b].push([y, x]);
  route[y][x].push([a, b]);
  penup();
  moveTo(a, b);
  pendown();
  moveTo(y, x);
}

const stack = [[0, 0]];
while (stack.length > 0) {
  const [a, b] = stack.at(-1);
  const fresh = [
    [a, b + 1],
    [a + 1, b],
    [a, b - 1],
    [a - 1, b],
  ].filter(([y, x]) => route[y]?.[x]?.length === 0);
  if (fresh.length > 0) {
    stack.push(random.choice(fresh));
    open([a, b], stack.at(-1));
  } else stack.pop();
}

route.forEach((row, a) =>
  row.forEach((exits, b) => {
    for (const [y, x] of [[a + 1, b], [a, b + 1]]) {
      if (y === rows || x === cols) continue;
      if (exits.map(String).includes(`${y},${x}`)) {
        continue;
      }
      if (Math.random() < p) open([a, b], [y, x]);
    }
  }),
);
