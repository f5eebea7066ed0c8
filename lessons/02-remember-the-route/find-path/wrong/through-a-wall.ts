// expect: goes through a wall
const rows = param("rows", 15);
const cols = param("cols", 20);
const { size, x0, y0 } = makeBoard(rows, cols);
const route = givenRoute();
const start = pickCell("start");
const goal = pickCell("goal");

const visited = Array.from({ length: rows }, () =>
  Array(cols).fill(false),
);
const path = [];

function search(r, c) {
  visited[r][c] = true;
  path.push([r, c]);
  if (r === goal[0] && c === goal[1]) return true;
  for (const [i, j] of around(r, c)) {
    if (inside(i, j) && !visited[i][j]) {
      if (search(i, j)) return true;
    }
  }
  path.pop();
  return false;
}

function around(r, c) {
  return [
    [r - 1, c],
    [r + 1, c],
    [r, c - 1],
    [r, c + 1],
  ];
}

function inside(r, c) {
  return 0 <= r && r < rows && 0 <= c && c < cols;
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

const found = search(start[0], start[1]);
print("found:", found, "cells:", path.length);
drawPath(path, 0.3, "red");
