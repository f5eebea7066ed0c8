// expect: `!` missing
const maze = loadMaze();
showMaze();

const seen = makeGrid(false);
const parent = makeGrid(null);

function search() {
  const queue = showList([maze.entrance]);
  seen[maze.entrance[0]][maze.entrance[1]] = true;
  while (queue.length > 0) {
    const [r, c] = queue.shift();
    paint(r, c, "skyblue");
    if (isExit(r, c)) return true;
    for (const [i, j] of around(r, c)) {
      if (maze.isRoad(i, j) && seen[i][j]) {
        seen[i][j] = true;
        parent[i][j] = [r, c];
        queue.push([i, j]);
      }
    }
  }
  return false;
}

function paintPath() {
  let square = maze.exit;
  while (square !== null) {
    const [r, c] = square;
    paint(r, c, "tomato");
    square = parent[r][c];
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

function makeGrid(value) {
  return Array.from({ length: maze.rows }, () =>
    Array(maze.cols).fill(value),
  );
}

if (search()) paintPath();
else print("No way out.");
