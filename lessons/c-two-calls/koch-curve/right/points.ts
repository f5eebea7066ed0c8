const levels = param("levels", 2);
const sides = param("sides", 1);

function bend([ax, ay], [bx, by], n) {
  if (n < 1) return [[bx, by]];
  const [dx, dy] = [(bx - ax) / 3, (by - ay) / 3];
  const rise = Math.sqrt(3) / 2;
  const points = [
    [ax, ay],
    [ax + dx, ay + dy],
    [ax + 1.5 * dx - rise * dy, ay + 1.5 * dy + rise * dx],
    [bx - dx, by - dy],
    [bx, by],
  ];
  return points.slice(1).flatMap((to, i) => bend(points[i], to, n - 1));
}

const corners = [[-216, 125], [216, 125], [0, 125 - 216 * Math.sqrt(3)]];
penup();
goto(corners[0]);
pendown();
for (let i = 0; i < sides; i++) {
  for (const point of bend(corners[i], corners[(i + 1) % 3], levels)) goto(point);
}
