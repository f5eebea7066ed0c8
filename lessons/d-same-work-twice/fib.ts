function fib(n) {
  if (n < 2) return n;
  return fib(n - 1) + fib(n - 2);
}

const n = param("n", 5, { min: 0, max: 20 });
print(fib(n));
