const maze = loadMaze();
showMaze();

const visited = Array.from({ length: maze.rows }, () =>
  Array(maze.cols).fill(false),
);

function solve(r, c) {
  if (!maze.isRoad(r, c)) return false;
  if (visited[r][c]) return false;
  visited[r][c] = true;
  paint(r, c, "skyblue");
  if (isExit(r, c)) return true;
  for (const [i, j] of around(r, c)) {
    if (solve(i, j)) {
      paint(r, c, "tomato");
      return true;
    }
  }
  return false;
}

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

const found = solve(...maze.entrance);
print("Is there a way out?", found);
