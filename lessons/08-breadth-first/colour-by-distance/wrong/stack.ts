// expect: nearer
const maze = loadMaze();
showMaze();

const distance = makeGrid(-1);
distance[maze.entrance[0]][maze.entrance[1]] = 0;
const queue = showList([maze.entrance]);

while (queue.length > 0) {
  const [r, c] = queue.pop();
  paint(r, c, rainbow(distance[r][c] / 60));
  for (const [i, j] of around(r, c)) {
    if (maze.isRoad(i, j) && distance[i][j] === -1) {
      distance[i][j] = distance[r][c] + 1;
      queue.push([i, j]);
    }
  }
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
