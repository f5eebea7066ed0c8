// expect: `!` missing
const maze = loadMaze();
showMaze();

const seen = makeGrid(false);

function search() {
  const stack = showList([maze.entrance]);
  seen[maze.entrance[0]][maze.entrance[1]] = true;
  while (stack.length > 0) {
    const [r, c] = stack.pop();
    paint(r, c, "skyblue");
    if (isExit(r, c)) return true;
    for (const [i, j] of around(r, c)) {
      if (maze.isRoad(i, j) && seen[i][j]) {
        seen[i][j] = true;
        stack.push([i, j]);
      }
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

function makeGrid(value) {
  return Array.from({ length: maze.rows }, () =>
    Array(maze.cols).fill(value),
  );
}

if (search()) print("Found the exit!");
else print("Exit not found.");
