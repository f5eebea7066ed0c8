# How many moves does a tower of n discs take?
#zh 搬一座 n 个圆盘的塔要多少步？
def moves(n):
    if n == 0:
        return 0
    return moves(n - 1) + 1 + moves(n - 1)

print(moves(4))
