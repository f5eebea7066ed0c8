from turtle import *
from turtlemaze import make_board, param, pick_cell

rows = param("rows", 5)
cols = param("cols", 7)
size, x0, y0 = make_board(rows, cols)
moves = param("moves", "RRDDLLDDRRRRUUURRDDD")
r, c = pick_cell("start")
pencolor("ivory")
pensize(0.7 * size)

# Go to the centre of cell (r, c).
#zh 走到格子 (r, c) 的中心。
def move_to(r, c):
    goto(x0 + c * size, y0 - r * size)

penup()
move_to(r, c)
pendown()

for letter in moves:
    # Row 0 is at the top, so up means less.
    #zh 第 0 行在最上面，所以向上是减。
    if letter == "U":
        r -= 1
    elif letter == "D":
        r += 1
    elif letter == "L":
        c -= 1
    elif letter == "R":
        c += 1
    move_to(r, c)
