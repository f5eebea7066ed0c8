from turtle import *
from turtlemaze import make_board, param, pick_cell

rows = 1
cols = param("cols", 7)
size, x0, y0 = make_board(rows, cols)
start = pick_cell("start", (0, 3))

# A grid with this value in every cell.
#zh 建一张表，每一格都是 value。
def make_grid(value):
    return [[value] * cols for _ in range(rows)]

visited = make_grid(False)

def dig(r, c):
    # Leave a mark before going any further.
    #zh 先做记号，再往下走。
    visited[r][c] = True
    move_to(r, c)
    if c > 0 and not visited[r][c - 1]:
        dig(r, c - 1)
        move_to(r, c)
    if c + 1 < cols and not visited[r][c + 1]:
        dig(r, c + 1)
        move_to(r, c)

def move_to(r, c):
    goto(x0 + c * size, y0 - r * size)

pencolor("ivory")
pensize(0.7 * size)
penup()
move_to(start[0], start[1])
pendown()
dig(start[0], start[1])
