function pair(n) {
  if (n === 0) return [0, 1];
  const [a, b] = pair(n - 1);
  return [b, a + b];
}

function fib(n) {
  return pair(n)[0];
}
