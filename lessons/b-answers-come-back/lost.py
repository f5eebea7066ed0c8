def blocks(n):
    if n == 0:
        return 0
    rest = blocks(n - 1)
    return n

print(blocks(3))
