function factorial(n, depth = 0) {
  const answer = n === 0 ? 1 : n * factorial(n - 1, depth + 1);
  print("  ".repeat(depth), n);
  print("  ".repeat(depth), answer);
  return answer;
}
