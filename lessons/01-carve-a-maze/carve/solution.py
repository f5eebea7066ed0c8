import random
from turtle import *
from turtlemaze import make_board, param

rows = param("rows", 15)
cols = param("cols", 20)
size, x0, y0 = make_board(rows, cols)

# Dig all that can be reached from (r, c), and
# end with the turtle back on (r, c).
#zh 把从 (r, c) 能挖到的地方都挖完，
#zh 最后让海龟回到 (r, c)。
def carve(r, c):
    visited[r][c] = True
    move_to(r, c)
    choices = around(r, c)
    random.shuffle(choices)
    for i, j in choices:
        if inside(i, j) and not visited[i][j]:
            carve(i, j)
            # Walk back.
            #zh 走回来。
            move_to(r, c)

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

def move_to(r, c):
    goto(x0 + c * size, y0 - r * size)

# A grid with this value in every cell.
#zh 建一张表，每一格都是 value。
def make_grid(value):
    return [[value] * cols for _ in range(rows)]

visited = make_grid(False)

pencolor("ivory")
pensize(0.7 * size)
penup()
move_to(0, 0)
pendown()
carve(0, 0)
