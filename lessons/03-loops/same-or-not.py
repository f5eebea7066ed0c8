a = (2, 3)
b = (2, 3)
c = [2, 3]

# == and in compare the items, but a tuple is
# never equal to a list.
#zh == 和 in 会逐项比较，
#zh 不过元组永远不等于列表。
print("a == b", a == b)
print("a == c", a == c)
print("a[0] == c[0]", a[0] == c[0])
print("b in [a]", b in [a])

# any asks one question of each item in turn.
#zh any 会对每一项问同一个问题。
scores = [4, 9, 6]
print("over 8?", any(n > 8 for n in scores))
#zh= print("有大于 8 的吗？", any(n > 8 for n in scores))
print("over 9?", any(n > 9 for n in scores))
#zh= print("有大于 9 的吗？", any(n > 9 for n in scores))
