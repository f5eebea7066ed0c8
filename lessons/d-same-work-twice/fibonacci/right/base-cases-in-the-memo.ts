const known = [0, 1];

const fib = (n) =>
  (known[n] ??= fib(n - 2) + fib(n - 1));

print(fib(70));
