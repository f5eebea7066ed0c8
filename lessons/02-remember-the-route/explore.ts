const rows = param("rows", 4);
const cols = param("cols", 5);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();
const start = pickCell("start", [0, 0]);
const goal = pickCell("goal", [3, 3]);

const visited = makeGrid(false);

function explore(r, c) {
  visited[r][c] = true;
  if (r === goal[0] && c === goal[1]) {
    print("Found it!");
    //zh= print("找到了！");
    return;
  }
  for (const [i, j] of route[r][c]) {
    if (!visited[i][j]) {
      moveTo(i, j);
      explore(i, j);
      moveTo(r, c);
    }
  }
}

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

// A grid with this value in every cell.
//zh 建一张表，每一格都是 value。
function makeGrid(value) {
  return Array.from({ length: rows }, () =>
    Array(cols).fill(value),
  );
}

pencolor("teal");
pensize(0.15 * size);
penup();
moveTo(start[0], start[1]);
pendown();
explore(start[0], start[1]);
