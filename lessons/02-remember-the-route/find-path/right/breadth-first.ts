// A queue, parent links, and a line drawn backwards.
const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();
const start = pickCell("start");
const goal = pickCell("goal");

const cameFrom = new Map([[String(start), null]]);
const queue = [start];
while (queue.length > 0) {
  const here = queue.shift();
  route[here[0]][here[1]].forEach((next) => {
    if (cameFrom.has(String(next))) return;
    cameFrom.set(String(next), here);
    queue.push(next);
  });
}

pencolor("blue");
penup();
for (let at = goal; at; at = cameFrom.get(String(at))) {
  goto(x0 + at[1] * size, y0 - at[0] * size);
  pendown();
}
