const factorial = (n) => (n > 1 ? factorial(n - 1) * n : 1);
