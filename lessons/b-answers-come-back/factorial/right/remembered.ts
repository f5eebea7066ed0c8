const known = [1n];

function factorial(n) {
  known[n] ??= BigInt(n) * factorial(n - 1);
  return known[n];
}

print(factorial(20));
