from turtle import *
from turtlemaze import make_board, param, pick_cell

rows = param("rows", 5)
cols = param("cols", 7)
size, x0, y0 = make_board(rows, cols)

# Up, down, left and right, on the board or not.
#zh 上、下、左、右，先不管在不在棋盘上。
def around(r, c):
    return [
        (r - 1, c),
        (r + 1, c),
        (r, c - 1),
        (r, c + 1),
    ]

def inside(r, c):
    return 0 <= r < rows and 0 <= c < cols

def neighbours(r, c):
    cells = around(r, c)
    return [(i, j) for i, j in cells if inside(i, j)]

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
