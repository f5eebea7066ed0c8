from turtle import *
from turtlemaze import make_board, param, pick_cell

rows = param("rows", 5)
cols = param("cols", 7)
size, x0, y0 = make_board(rows, cols)

# 1. Add left and right.
#zh 1. 补上左和右。
def around(r, c):
    return [
        (r - 1, c),
        (r + 1, c),
    ]

# 2. Say whether (r, c) is on the board.
#zh 2. 判断 (r, c) 在不在棋盘上。
def inside(r, c):
    return True

# 3. Keep only the cells that are inside.
#zh 3. 只留下棋盘上的格子。
def neighbours(r, c):
    return around(r, c)

def move_to(r, c):
    goto(x0 + c * size, y0 - r * size)

# Draw a line from the marker to each neighbour.
#zh 从标记向每个邻居画一条线。
row, col = pick_cell("cell", (0, 0))
pencolor("gold")
pensize(0.2 * size)
for i, j in neighbours(row, col):
    print(i, j)
    penup()
    move_to(row, col)
    pendown()
    move_to(i, j)
