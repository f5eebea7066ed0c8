const maze = loadMaze();
makeBoard(maze.rows, maze.cols);

function colourOf(r, c) {
  if (!maze.isRoad(r, c)) return "navy";
  if (`${[r, c]}` === `${maze.entrance}`) return "lime";
  if (`${[r, c]}` === `${maze.exit}`) return "red";
  return "white";
}

for (let c = maze.cols - 1; c >= 0; c--) {
  for (let r = 0; r < maze.rows; r++) {
    paint(r, c, colourOf(r, c));
  }
}
