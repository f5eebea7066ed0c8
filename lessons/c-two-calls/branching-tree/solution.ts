const levels = param("levels", 4, { min: 1, max: 10 });
const angle = param("angle", 30, { min: 5, max: 90 });

function tree(size, n) {
  if (n === 0) {
    return;
  }
  forward(size);
  left(angle);
  tree(size * 0.75, n - 1);
  // Turn past the middle, to the right.
  //zh 转过正中间，朝向右边。
  right(2 * angle);
  tree(size * 0.75, n - 1);
  // Leave the turtle as it was found.
  //zh 让海龟恢复原样。
  left(angle);
  backward(size);
}

pensize(4);
pencolor("seagreen");
penup();
goto(0, -220);
pendown();
left(90);
tree(128, levels);

// The ground, drawn from wherever the turtle is.
//zh 地面：海龟停在哪里，就从哪里画。
pencolor("peru");
right(90);
forward(100);
backward(200);
