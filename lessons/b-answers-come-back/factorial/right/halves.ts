function product(low, high) {
  if (low > high) return 1;
  if (low === high) return low;
  const middle = Math.floor((low + high) / 2);
  return product(low, middle) * product(middle + 1, high);
}

function factorial(n) {
  return product(1, n);
}
