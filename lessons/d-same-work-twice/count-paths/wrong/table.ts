// expect: That works, but
function countPaths(rows, cols) {
  if (rows > 1) countPaths(rows - 1, 1);
  const row = Array(cols).fill(1);
  for (let r = 1; r < rows; r++)
    for (let c = 1; c < cols; c++) row[c] += row[c - 1];
  return row[cols - 1];
}
