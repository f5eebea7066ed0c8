const memo = new Map();

function countPaths(rows, cols) {
  if (rows === 1) return 1;
  const key = `${rows} by ${cols}`;
  if (!memo.has(key)) {
    const steps = rows + cols - 2;
    const fewer = countPaths(rows - 1, cols);
    memo.set(key, (fewer * steps) / (rows - 1));
  }
  return memo.get(key);
}

print(countPaths(+input("Rows?"), +input("Columns?")));
