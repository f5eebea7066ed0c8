import random
from turtlemaze import make_board, paint, param

rows = param("rows", 21, min=3, step=2)
cols = param("cols", 31, min=3, step=2)
make_board(rows, cols)

seen = [[False] * cols for _ in range(rows)]

# Dig this room, then each new room around it.
#zh 挖开这个房间，再挖它周围的每个新房间。
def carve(r, c):
    seen[r][c] = True
    paint(r, c)
    rooms = around(r, c)
    random.shuffle(rooms)
    for i, j in rooms:
        if inside(i, j) and not seen[i][j]:
            # Open the wall halfway.
            #zh 打通正中间的墙。
            paint((r + i) // 2, (c + j) // 2)
            carve(i, j)

# The rooms up, right, down and left, inside or not.
#zh 上、右、下、左的房间，先不管在不在外墙以内。
def around(r, c):
    return [
        (r - 2, c),
        (r, c + 2),
        (r + 2, c),
        (r, c - 2),
    ]

# Is this square within the outer wall?
#zh 这个方格在外墙以内吗？
def inside(r, c):
    return 0 < r < rows - 1 and 0 < c < cols - 1

paint(1, 0)
paint(rows - 2, cols - 1)
carve(1, 1)
