const n = param("n", 6);
const queens = [];

const isSafe = (row, col) =>
  queens.every(
    ([r, c]) =>
      c !== col && Math.abs(c - col) !== row - r,
  );

function solve(row) {
  const columns = random.shuffle([...Array(n).keys()]);
  for (const col of columns) {
    if (!isSafe(row, col)) continue;
    queens.push([row, col]);
    if (row === n - 1 || solve(row + 1)) return true;
    queens.pop();
  }
  return false;
}

print(solve(0));
