const maze = loadMaze();
showMaze();

const ways = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const line = [[...maze.entrance, 0]];
const known = { [maze.entrance]: true };

for (const [y, x, steps] of line) {
  for (const [down, across] of ways) {
    const next = [y + down, x + across];
    if (known[next] || !maze.isRoad(...next)) continue;
    known[next] = true;
    line.push([...next, steps + 1]);
  }
}

const furthest = line.at(-1)[2];
for (const [y, x, steps] of line)
  paint(y, x, rainbow((0.8 * steps) / furthest));
