a = (2, 3)
b = (2, 3)
c = [2, 3]

print("a == b", a == b)
print("a == c", a == c)
print("a[0] == c[0]", a[0] == c[0])

# in compares with each item in turn.
#zh in 会和每一项逐个比较。
exits = [(1, 2), (2, 3)]
print("a in exits", a in exits)
print("c in exits", c in exits)
