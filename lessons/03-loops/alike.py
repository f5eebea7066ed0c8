def same(x, y):
    return x == y

a = (2, 3)
b = [2, 3]

print(same(a, a))
print(same(a, b))
