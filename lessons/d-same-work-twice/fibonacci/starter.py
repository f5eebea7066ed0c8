from turtlemaze import param

memo = {}

def fib(n):
    if n < 2:
        return n
    # 1. Is the answer in memo? Then return it.
    #zh 1. 答案在 memo 里吗？在就直接返回。

    # 2. Write this sum down before you return it.
    #zh 2. 先把这个和记下来，再返回。
    return fib(n - 1) + fib(n - 2)

n = param("n", 6, min=0, max=70)
print(fib(n))
