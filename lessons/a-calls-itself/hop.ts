function hop(n) {
  // The base case.
  //zh 终止条件。
  if (n === 0) {
    return;
  }
  // A safety net. You can ignore it for now.
  //zh 安全网，现在可以先不管它。
  if (Math.abs(n) > 8) {
    return;
  }
  print(n);
  hop(n - 2);
}

hop(5);
