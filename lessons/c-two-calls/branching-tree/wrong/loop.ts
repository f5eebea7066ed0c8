// expect: That works, but
const levels = param("levels", 4);
const angle = param("angle", 30);

const waiting = [[[0, -220], 90, 128, levels]];
for (const [foot, facing, size, n] of waiting) {
  penup();
  goto(foot);
  pendown();
  setheading(facing);
  forward(size);
  if (n === 1) continue;
  for (const turn of [angle, -angle]) {
    waiting.push([pos(), facing + turn, size * 0.75, n - 1]);
  }
}
penup();
goto(-100, -220);
pendown();
goto(100, -220);
