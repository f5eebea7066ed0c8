const maze = loadMaze();
showMaze();
const been = new Set();
let isOut = false;

function explore(y, x) {
  been.add(`${y},${x}`);
  paint(y, x, "green");
  isOut = `${y},${x}` === `${maze.exit}`;
  const ways = [[0, -1], [1, 0], [0, 1], [-1, 0]];
  for (const [dy, dx] of random.shuffle(ways)) {
    const [i, j] = [y + dy, x + dx];
    if (isOut || been.has(`${i},${j}`)) continue;
    if (maze.isRoad(i, j)) explore(i, j);
  }
  if (!isOut) paint(y, x, "silver");
}

explore(...maze.entrance);
