const memo = {};

function fib(n) {
  if (n < 2) return n;
  if (n in memo) return memo[n];
  const answer = fib(n - 1) + fib(n - 2);
  memo[n] = answer;
  return answer;
}

const n = param("n", 6, { min: 0, max: 70 });
print(fib(n));
