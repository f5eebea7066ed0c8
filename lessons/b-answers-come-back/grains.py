# The grains of rice on square n of a chessboard.
#zh 国际象棋棋盘上，n 号格子里的米粒数。
def grains(n):
    if n == 0:
        return 1
    return 2 * grains(n - 1)

print(grains(6))
