from turtle import *
from turtlemaze import make_board

size, x0, y0 = make_board(3, 3)

def dig(r, c, n):
    move_to(r, c)
    if n == 0:
        return
    # Dig down.
    #zh 向下挖。
    dig(r + 1, c, n - 1)
    move_to(r, c)
    # Dig right.
    #zh 向右挖。
    dig(r, c + 1, n - 1)
    move_to(r, c)

def move_to(r, c):
    goto(x0 + c * size, y0 - r * size)

pencolor("ivory")
pensize(0.5 * size)
penup()
move_to(0, 0)
pendown()
dig(0, 0, 2)
