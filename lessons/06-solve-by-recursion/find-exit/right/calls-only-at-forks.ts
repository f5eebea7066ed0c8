const maze = loadMaze();
showMaze();
const been = new Set();
const isNew = ([r, c]) =>
  maze.isRoad(r, c) && !been.has(`${r},${c}`);

function follow(square) {
  while (isNew(square)) {
    const [r, c] = square;
    been.add(`${square}`);
    paint(r, c, "plum");
    if (`${square}` === `${maze.exit}`) return true;
    const ways = [
      [r - 1, c], [r, c + 1], [r + 1, c], [r, c - 1],
    ].filter(isNew);
    if (ways.length !== 1) return ways.some(follow);
    square = ways[0];
  }
  return false;
}

const found = follow(maze.entrance);
