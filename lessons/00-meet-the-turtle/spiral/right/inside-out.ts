const step = param("gap", 20);
const corners = [[-200, 200]];
const ways = [[1, 0], [0, -1], [-1, 0], [0, 1]];
for (let n = 0; n * step < 400; n++) {
  const [x, y] = corners[n];
  const [dx, dy] = ways[n % 4];
  const far = 400 - n * step;
  corners.push([x + dx * far, y + dy * far]);
}
penup();
corners.reverse().forEach(([x, y]) => {
  goto(x, y);
  pendown();
});
