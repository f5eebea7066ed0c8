function twice(n) {
  if (n === 0) {
    return;
  }
  print(n);
  twice(n - 1);
  twice(n - 1);
}

twice(3);
