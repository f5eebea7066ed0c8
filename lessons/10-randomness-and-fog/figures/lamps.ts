makeBoard(7, 9);
fog();

for (const [r, c] of [[1, 1], [1, 3], [3, 3], [3, 5]]) {
  paint(r, c, "skyblue");
  for (const i of [r - 1, r, r + 1]) {
    for (const j of [c - 1, c, c + 1]) reveal(i, j);
  }
}
const openings = [
  [1, 0], [1, 2], [2, 1], [1, 4], [2, 3],
  [3, 4], [4, 3], [3, 6], [4, 5],
];
for (const [r, c] of openings) {
  paint(r, c);
}
showList([[3, 1], [1, 5], [5, 3], [3, 7], [5, 5]]);
