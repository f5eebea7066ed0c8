from turtlemaze import make_board, paint, param

rows = param("rows", 21, min=3, step=2)
cols = param("cols", 31, min=3, step=2)
make_board(rows, cols)

seen = [[False] * cols for _ in range(rows)]

# 1. Step to the next rooms, not the next squares.
#zh 1. 这些是紧挨着的方格，把它们改成相邻的房间。
def around(r, c):
    return [
        (r - 1, c),
        (r, c + 1),
        (r + 1, c),
        (r, c - 1),
    ]

# Dig this room, then each new room around it.
#zh 挖开这个房间，再挖它周围的每个新房间。
def carve(r, c):
    paint(r, c)
    # 2. Mark this room. For each new room around it,
    #    open the wall halfway and carve from there.
    #zh 2. 给这个房间做记号。对周围每个新房间，
    #zh    打通正中间的墙，再从那里接着挖。

# Is this square within the outer wall?
#zh 这个方格在外墙以内吗？
def inside(r, c):
    return 0 < r < rows - 1 and 0 < c < cols - 1

# 3. Open the entrance and the exit.
#zh 3. 打开入口和出口。
carve(1, 1)
