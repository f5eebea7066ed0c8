// expect: Keep your loop for lesson 7
const maze = loadMaze();
showMaze();

const visited = Array.from({ length: maze.rows }, () =>
  Array(maze.cols).fill(false),
);

const isNew = ([r, c]) =>
  maze.isRoad(r, c) && !visited[r][c];

const trail = [maze.entrance];
while (trail.length > 0) {
  const [r, c] = trail.at(-1);
  visited[r][c] = true;
  paint(r, c, "gold");
  if (isExit(r, c)) break;
  const next = around(r, c).find(isNew);
  if (next) trail.push(next);
  else erase(...trail.pop());
}
for (const [r, c] of trail) paint(r, c, "tomato");

function isExit(r, c) {
  return r === maze.exit[0] && c === maze.exit[1];
}

function around(r, c) {
  return [
    [r - 1, c],
    [r, c + 1],
    [r + 1, c],
    [r, c - 1],
  ];
}
