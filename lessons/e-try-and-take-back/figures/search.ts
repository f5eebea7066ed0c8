const n = 6;
const size = 560 / n;

function moveTo(r, c) {
  const middle = (n - 1) / 2;
  goto((c - middle) * size, (middle - r) * size);
}

function square(r, c) {
  shape("square");
  shapesize(size / 20);
  color((r + c) % 2 ? "tan" : "#fbf1dc");
  moveTo(r, c);
  stamp();
}

function crown(r, c) {
  shape("crown");
  shapesize(size / 22);
  color("indigo");
  moveTo(r, c);
  stamp();
}

function isAttacked(row, col) {
  return queens.some(
    ([r, c]) =>
      r === row ||
      c === col ||
      Math.abs(r - row) === Math.abs(c - col),
  );
}

register_shape("crown", [
  [-6, -6], [-8, 5], [-3, 0], [0, 7],
  [3, 0], [8, 5], [6, -6],
]);
hideturtle();
penup();
setheading(90);
for (let r = 0; r < n; r++) {
  for (let c = 0; c < n; c++) square(r, c);
}

const queens = [];

function solve(row) {
  if (row === n) return true;
  for (let col = 0; col < n; col++) {
    if (isAttacked(row, col)) continue;
    queens.push([row, col]);
    crown(row, col);
    if (solve(row + 1)) return true;
    queens.pop();
    // A figure plays only ink that stays, so cover her.
    square(row, col);
  }
  return false;
}

solve(0);
