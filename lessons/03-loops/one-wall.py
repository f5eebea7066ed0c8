import random
from turtle import *
from turtlemaze import make_board, param, pick_cell

rows = param("rows", 5)
cols = param("cols", 7)
size, x0, y0 = make_board(rows, cols)
row, col = pick_cell("hammer", (2, 3))

# A grid with this value in every cell.
#zh 建一张表，每一格都是 value。
def make_grid(value):
    return [[value] * cols for _ in range(rows)]

visited = make_grid(False)

def carve(r, c):
    visited[r][c] = True
    move_to(r, c)
    choices = around(r, c)
    random.shuffle(choices)
    for i, j in choices:
        if inside(i, j) and not visited[i][j]:
            carve(i, j)
            move_to(r, c)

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

pencolor("ivory")
pensize(0.7 * size)
penup()
move_to(0, 0)
pendown()
carve(0, 0)

# Dig from the marker to the cell on its right.
#zh 从标记处挖到它右边的格子。
if inside(row, col + 1):
    penup()
    move_to(row, col)
    pendown()
    pencolor("gold")
    pensize(0.4 * size)
    move_to(row, col + 1)
