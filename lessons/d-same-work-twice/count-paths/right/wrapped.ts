function remembering(work) {
  const memo = {};
  return (...args) => (memo[args] ??= work(...args));
}

const countPaths = remembering((rows, cols) =>
  rows === 1 || cols === 1
    ? 1
    : countPaths(rows - 1, cols) +
      countPaths(rows, cols - 1),
);

print(countPaths(20, 20));
