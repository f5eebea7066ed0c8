const maze = loadMaze();
showMaze();
const been = new Set();
const steps = [[0, -1], [1, 0], [0, 1], [-1, 0]];

function reaches([y, x]) {
  been.add(`${y} ${x}`);
  paint(y, x, "plum");
  if (`${[y, x]}` === `${maze.exit}`) return true;
  return random
    .shuffle(steps.map(([dy, dx]) => [y + dy, x + dx]))
    .some(
      ([i, j]) =>
        maze.isRoad(i, j) &&
        !been.has(`${i} ${j}`) &&
        reaches([i, j]),
    );
}

const found = reaches(maze.entrance);
