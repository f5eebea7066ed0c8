// expect: on the stack twice
const maze = loadMaze();
showMaze();

const seen = makeGrid(false);

function search() {
  const stack = showList([maze.entrance]);
  while (stack.length > 0) {
    const [r, c] = stack.pop();
    seen[r][c] = true;
    paint(r, c, "skyblue");
    if (isExit(r, c)) return true;
    for (const [i, j] of around(r, c)) {
      if (maze.isRoad(i, j) && !seen[i][j]) {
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
