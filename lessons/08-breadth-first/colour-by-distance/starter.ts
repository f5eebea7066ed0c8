const maze = loadMaze();
showMaze();

// Steps from the entrance; -1 means not seen yet.
//zh 离入口有几步；-1 表示还没发现。
const distance = makeGrid(-1);
distance[maze.entrance[0]][maze.entrance[1]] = 0;
const queue = showList([maze.entrance]);

// This paints one square. Go on until the queue is
// empty, giving each new neighbour its distance.
//zh 这里只涂了一个方格。请一直做到队列变空，
//zh 并给每个新邻居记下距离。
const [r, c] = queue.shift();
paint(r, c, rainbow(distance[r][c] / 60));

// Up, right, down and left, road or not.
//zh 上、右、下、左，先不管是不是路。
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
