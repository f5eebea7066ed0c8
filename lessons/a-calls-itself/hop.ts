function hop(n) {
  // The base case.
  //zh 终止条件。
  if (n === 0) {
    return;
  }
  // A safety net, in case something goes wrong.
  //zh 安全网，以防万一。
  if (Math.abs(n) > 8) {
    return;
  }
  print(n);
  hop(n - 2);
}

hop(5);
