const maze = loadMaze();
showMaze();

// Walk right as far as the road goes.
//zh 一直向右走，走到没有路为止。
function walk(r, c) {
  if (!maze.isRoad(r, c)) return;
  paint(r, c, "gold");
  walk(r, c + 1);
  paint(r, c, "skyblue");
}

walk(...maze.entrance);
