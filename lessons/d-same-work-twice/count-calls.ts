let calls = 0;

function fib(n) {
  calls += 1;
  if (n < 2) return n;
  return fib(n - 1) + fib(n - 2);
}

// How many calls does each of fib(1) to fib(6) take?
//zh 从 fib(1) 到 fib(6)，各要多少次调用？
for (let n = 1; n <= 6; n++) {
  calls = 0;
  fib(n);
  print(calls);
}
