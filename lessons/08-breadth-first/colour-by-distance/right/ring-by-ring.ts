const maze = loadMaze();
showMaze();

const wet = new Set();

function flood(ring, steps) {
  const next = [];
  for (const [y, x] of ring) {
    if (!maze.isRoad(y, x) || wet.has(`${y},${x}`))
      continue;
    wet.add(`${y},${x}`);
    paint(y, x, rainbow(steps / 200));
    next.push([y, x - 1], [y, x + 1]);
    next.push([y - 1, x], [y + 1, x]);
  }
  if (next.length > 0) flood(next, steps + 1);
}

flood([maze.entrance], 1);
