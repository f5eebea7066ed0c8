// No recursion, and the pen is lifted to jump back.
const h = param("rows", 15);
const w = param("cols", 20);
const board = makeBoard(h, w);
const route = [];
for (let y = 0; y < h; y++) {
  route.push([]);
  for (let x = 0; x < w; x++) route[y].push([]);
}

const place = ([y, x]) => [
  board.x0 + x * board.size,
  board.y0 - y * board.size,
];
const isNew = ([y, x]) => route[y]?.[x]?.length === 0;

const stack = [[h - 1, w - 1]];
while (stack.length > 0) {
  const [y, x] = stack.at(-1);
  const fresh = [
    [y, x + 1],
    [y + 1, x],
    [y, x - 1],
    [y - 1, x],
  ].filter(isNew);
  if (fresh.length === 0) {
    stack.pop();
    continue;
  }
  const n = Math.floor(Math.random() * fresh.length);
  const next = fresh[n];
  route[next[0]][next[1]].unshift([y, x]);
  route[y][x].unshift(next);
  penup();
  goto(place([y, x]));
  pendown();
  goto(place(next));
  stack.push(next);
}
