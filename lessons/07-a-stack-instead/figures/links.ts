const maze = loadMaze();
const { size, x0, y0 } = showMaze();
const seen = makeGrid(false);
const stack = [maze.entrance];
seen[maze.entrance[0]][maze.entrance[1]] = true;

function arrow([r, c], [i, j]) {
  penup();
  goto(x0 + c * size, y0 - r * size);
  setheading(towards(x0 + j * size, y0 - i * size));
  backward(0.28 * size);
  pendown();
  forward(0.56 * size);
  for (const turn of [40, -80]) {
    left(turn);
    backward(0.24 * size);
    forward(0.24 * size);
  }
}

pencolor("#1d2733");
pensize(0.07 * size);
while (stack.length > 0) {
  const [r, c] = stack.pop();
  paint(r, c, "skyblue");
  for (const [i, j] of around(r, c)) {
    if (maze.isRoad(i, j) && !seen[i][j]) {
      seen[i][j] = true;
      arrow([i, j], [r, c]);
      stack.push([i, j]);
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
