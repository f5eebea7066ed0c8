calls = 0

def fib(n):
    global calls
    calls += 1
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)

# How many calls does each of fib(1) to fib(6) take?
#zh 从 fib(1) 到 fib(6)，各要多少次调用？
for n in range(1, 7):
    calls = 0
    fib(n)
    print(calls)
