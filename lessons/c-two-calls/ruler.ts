const levels = param("levels", 3, { min: 0, max: 6 });

function ruler(size, n) {
  if (n === 0) {
    forward(size);
    return;
  }
  ruler(size / 2, n - 1);
  mark(40 * n);
  ruler(size / 2, n - 1);
}

function mark(height) {
  left(90);
  forward(height);
  // Leave the turtle as it was found.
  //zh 让海龟恢复原样。
  backward(height);
  right(90);
}

pensize(5);
pencolor("teal");
penup();
goto(-240, -60);
pendown();
ruler(480, levels);
