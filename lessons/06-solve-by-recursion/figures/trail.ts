showMaze();
const corners = [
  [1, 0], [1, 1], [3, 1], [3, 3], [1, 3], [1, 5],
  [7, 5], [7, 7], [5, 7], [5, 9], [1, 9], [1, 7],
  [3, 7],
];

let [r, c] = corners[0];
for (const [i, j] of corners) {
  while (r !== i || c !== j) {
    paint(r, c, "tomato");
    r += Math.sign(i - r);
    c += Math.sign(j - c);
  }
}
paint(r, c, "gold");
