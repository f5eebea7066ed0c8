from turtlemaze import param

memo = {}

def fib(n):
    if n < 2:
        return n
    if n in memo:
        return memo[n]
    answer = fib(n - 1) + fib(n - 2)
    memo[n] = answer
    return answer

n = param("n", 6, min=0, max=70)
print(fib(n))
