const { size, x0, y0 } = makeBoard(1, 12);
const goal = pickCell("goal", [0, 9])[1];
const stones = [];

// Can hops of 5 and 3 get from stone n to the goal?
//zh 每次跳 5 格或 3 格，能从石头 n 跳到终点吗？
function reach(n) {
  if (n > goal) return false;
  stones.push(n);
  print(stones);
  if (n === goal) return true;
  if (reach(n + 5)) return true;
  if (reach(n + 3)) return true;
  // Neither hop worked: take this stone back.
  //zh 两种跳法都不行：把这块石头拿掉。
  stones.pop();
  return false;
}

print(reach(0));

// Draw the hops that are left in the list.
//zh 画出留在数组里的那几跳。
penup();
goto(x0, y0);
pendown();
pencolor("tomato");
pensize(6);
for (let k = 1; k < stones.length; k++) {
  const hop = (stones[k] - stones[k - 1]) * size;
  setheading(hop > 0 ? 30 : 210);
  circle(-Math.abs(hop), 60);
}
