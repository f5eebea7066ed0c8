function climb(n) {
  if (n > 10) {
    print("top");
    return;
  }
  print(n);
  climb(n * 3);
  print(n + 1);
}

climb(2);
