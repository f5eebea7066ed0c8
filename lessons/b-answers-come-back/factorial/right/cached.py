from functools import cache

@cache
def factorial(n):
    return n * factorial(n - 1) if n else 1

for n in range(11):
    print(n, factorial(n))
