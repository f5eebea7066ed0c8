from turtlemaze import make_board, paint

make_board(7, 9)

# Dig from the room (r, c) to the next room, (i, j).
#zh 从房间 (r, c) 挖到相邻的房间 (i, j)。
def tunnel(r, c, i, j):
    paint(i, j, "skyblue")
    paint((r + i) // 2, (c + j) // 2)

paint(1, 1, "skyblue")
tunnel(1, 1, 1, 3)
tunnel(1, 3, 3, 3)
tunnel(3, 3, 3, 5)
tunnel(3, 5, 5, 5)
tunnel(3, 5, 1, 5)
