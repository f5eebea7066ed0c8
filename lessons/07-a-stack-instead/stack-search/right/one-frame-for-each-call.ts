const maze = loadMaze();
showMaze();

const ways = [[-1, 0], [0, 1], [1, 0], [0, -1]];
const been = new Set();
const frames = [];

function enter(row, col) {
  been.add(`${row},${col}`);
  paint(row, col, "plum");
  frames.push({ row, col, tried: 0 });
}

enter(...maze.entrance);
while (frames.length && !been.has(`${maze.exit}`)) {
  const top = frames.at(-1);
  if (top.tried === 4) {
    paint(top.row, top.col, "silver");
    frames.pop();
    continue;
  }
  const [down, across] = ways[top.tried++];
  const next = [top.row + down, top.col + across];
  if (maze.isRoad(...next) && !been.has(`${next}`))
    enter(...next);
}
