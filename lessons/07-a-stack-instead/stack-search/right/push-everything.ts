const maze = loadMaze();
showMaze();

const done = {};
let todo = [maze.entrance];

while (todo.length > 0) {
  const [[y, x], ...rest] = todo;
  todo = rest;
  if (!maze.isRoad(y, x) || done[[y, x]]) continue;
  done[[y, x]] = true;
  paint(y, x, "lightgreen");
  if (String([y, x]) === String(maze.exit)) break;
  todo.unshift(
    [y, x - 1], [y, x + 1], [y - 1, x], [y + 1, x],
  );
}
