// How many lines make a tree of n levels?
//zh 一棵 n 层的树由多少条线组成？
function lines(n) {
  if (n === 0) {
    return 0;
  }
  // The trunk, and two smaller trees.
  //zh 树干，加上两棵小一点的树。
  return 1 + lines(n - 1) + lines(n - 1);
}

print(lines(5));
