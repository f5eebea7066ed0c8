const maze = loadMaze();
makeBoard(maze.rows, maze.cols);

for (let r = 0; r < maze.rows; r++) {
  for (let c = 0; c < maze.cols; c++) {
    const isRoom = r % 2 === 1 && c % 2 === 1;
    if (!maze.isRoad(r, c)) continue;
    paint(r, c, isRoom ? "skyblue" : "ivory");
  }
}
paint(...maze.entrance, "gold");
paint(...maze.exit, "gold");
