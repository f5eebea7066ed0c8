// expect: Keep your loop for lesson 7
const maze = loadMaze();
showMaze();

const visited = Array.from({ length: maze.rows }, () =>
  Array(maze.cols).fill(false),
);

let found = false;
const stack = [maze.entrance];
while (stack.length > 0 && !found) {
  const [r, c] = stack.pop();
  if (maze.isRoad(r, c) && !visited[r][c]) {
    visited[r][c] = true;
    paint(r, c, rainbow(stack.length / 50));
    found = isExit(r, c);
    stack.push(...around(r, c));
  }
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
