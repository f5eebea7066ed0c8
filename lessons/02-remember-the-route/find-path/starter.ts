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
  // 1. Mark this cell, and add it to path.
  //zh 1. 给这个格子做记号，把它加进 path。

  // 2. Is this the goal?
  //zh 2. 这里是终点吗？

  // 3. Ask each exit that is not yet visited.
  //zh 3. 逐个询问还没访问过的出口。

  // 4. They all said no. What about path?
  //zh 4. 全都说不行。path 该怎么办？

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
