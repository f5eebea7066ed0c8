const biggest = param("biggest", 400);
const gap = param("gap", 50);

function nest(half) {
  penup();
  goto(half, half);
  pendown();
  for (const [x, y] of [[1, -1], [-1, -1], [-1, 1], [1, 1]]) goto(x * half, y * half);
  if (half > gap / 2) nest(half - gap / 2);
}

nest(biggest / 2);
