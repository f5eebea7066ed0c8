function shrink(n) {
  print("start", n);
  if (n > 10) {
    shrink(n - 10);
  }
  print("end", n);
}

shrink(30);
print("done");
