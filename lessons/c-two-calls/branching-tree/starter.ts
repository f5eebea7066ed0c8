const levels = param("levels", 4, { min: 1, max: 10 });
const angle = param("angle", 30, { min: 5, max: 90 });

function tree(size, n) {
  if (n === 0) {
    return;
  }
  forward(size);
  left(angle);
  tree(size * 0.75, n - 1);
  // 1. Turn, and draw the tree on the right.
  //zh 1. 转个方向，画出右边的小树。

  // 2. Turn to face along the trunk again.
  //zh 2. 转回来，重新朝着树干的方向。

  // 3. Go back to the foot of the trunk.
  //zh 3. 退回到树干的底部。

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
