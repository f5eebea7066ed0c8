const plan = [
  "#######",
  "    # #",
  "# #   #",
  "#   # #",
  "# ### #",
  "#      ",
  "#######",
];
const { size, x0, y0 } = makeBoard(7, 7);
const distance = plan.map(() => Array(7).fill(-1));
const isRoad = (r, c) => plan[r]?.[c] === " ";

plan.forEach((line, r) => {
  for (let c = 0; c < line.length; c++) {
    if (isRoad(r, c)) paint(r, c);
  }
});

const queue = [[1, 0]];
distance[1][0] = 0;
for (let n = 0; n < 10; n++) {
  const [r, c] = queue.shift();
  paint(r, c, "skyblue");
  for (const [i, j] of around(r, c)) {
    if (isRoad(i, j) && distance[i][j] === -1) {
      distance[i][j] = distance[r][c] + 1;
      queue.push([i, j]);
    }
  }
}

penup();
for (const [r, c] of queue) {
  goto(x0 + c * size, y0 - r * size);
  dot(0.8 * size, "#ffa540");
}
pencolor("#1d2733");
const font = ["Inter Variable", 28, "bold"];
distance.forEach((row, r) => {
  row.forEach((steps, c) => {
    goto(x0 + c * size, y0 - r * size - 21);
    if (steps >= 0) write(steps, false, "center", font);
  });
});

function around(r, c) {
  return [
    [r - 1, c],
    [r, c + 1],
    [r + 1, c],
    [r, c - 1],
  ];
}
