function blocks(n) {
  if (n === 0) {
    return 0;
  }
  const rest = blocks(n - 1);
  return n;
}

print(blocks(3));
