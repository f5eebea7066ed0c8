const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();
const start = pickCell("start");
const goal = pickCell("goal");

const visited = makeGrid(false);
const path = [];

// Can the goal be reached from (r, c)?
// Yes: return true, with the way added to path.
// No: return false, with path as it was before.
//zh 从 (r, c) 能走到终点吗？
//zh 能：返回 true，走法已经加进了 path。
//zh 不能：返回 false，path 和原来一样。
function search(r, c) {
  visited[r][c] = true;
  path.push([r, c]);
  if (r === goal[0] && c === goal[1]) return true;
  for (const [i, j] of route[r][c]) {
    if (!visited[i][j]) {
      if (search(i, j)) return true;
    }
  }
  // No exit led to the goal.
  //zh 哪个出口都到不了终点。
  path.pop();
  return false;
}

function moveTo(r, c) {
  goto(x0 + c * size, y0 - r * size);
}

function drawPath(path, width, colour) {
  pensize(width * size);
  pencolor(colour);
  penup();
  for (const [r, c] of path) {
    moveTo(r, c);
    pendown();
  }
}

// A grid with this value in every cell.
//zh 建一张表，每一格都是 value。
function makeGrid(value) {
  return Array.from({ length: rows }, () =>
    Array(cols).fill(value),
  );
}

const found = search(start[0], start[1]);
print("found:", found, "cells:", path.length);
//zh= print("找到了吗：", found, "格子数：", path.length);
drawPath(path, 0.3, "red");
