from turtle import *
from turtlemaze import make_board, param

cols = param("cols", 5)
size, x0, y0 = make_board(1, cols)

# Dig from (r, c) to the far end, and come back.
#zh 从 (r, c) 挖到尽头，再回到 (r, c)。
def dig(r, c):
    move_to(r, c)
    if c + 1 < cols:
        dig(r, c + 1)
        move_to(r, c)

def move_to(r, c):
    goto(x0 + c * size, y0 - r * size)

pencolor("ivory")
pensize(0.7 * size)
penup()
move_to(0, 0)
pendown()
dig(0, 0)
