from turtle import *
from turtlemaze import make_board, param

rows = param("rows", 3)
cols = param("cols", 4)
size, x0, y0 = make_board(rows, cols)

def dig(r, c):
    move_to(r, c)
    # First go right, but only along the top row.
    #zh 先向右挖，不过只在最上面一行。
    if r == 0 and c + 1 < cols:
        dig(r, c + 1)
        move_to(r, c)
    # Then go down.
    #zh 再向下挖。
    if r + 1 < rows:
        dig(r + 1, c)
        move_to(r, c)

def move_to(r, c):
    goto(x0 + c * size, y0 - r * size)

pencolor("ivory")
pensize(0.7 * size)
penup()
move_to(0, 0)
pendown()
dig(0, 0)
