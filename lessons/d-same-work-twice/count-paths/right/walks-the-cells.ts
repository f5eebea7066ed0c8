function countPaths(rows, cols) {
  const from = new Map();
  function walk(r, c) {
    if (r >= rows || c >= cols) return 0;
    if (r === rows - 1 && c === cols - 1) return 1;
    const cell = r * cols + c;
    if (!from.has(cell))
      from.set(cell, walk(r, c + 1) + walk(r + 1, c));
    return from.get(cell);
  }
  return walk(0, 0);
}
