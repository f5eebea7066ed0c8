// expect: gives up at (1, 10)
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
  if ("" + r + c === goal.join("")) return true;
  for (const [i, j] of route[r][c]) {
    if (!visited[i][j]) {
      if (search(i, j)) return true;
    }
  }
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

const found = search(start[0], start[1]);
print("found:", found, "cells:", path.length);
drawPath(path, 0.3, "red");
