from turtle import *
from turtlemaze import param, rainbow

biggest = param("biggest", 400, min=10)
gap = param("gap", 50, min=10)

# Draws ONE square, and prints its size.
#zh 只画一个正方形，并打印它的边长。
def square(size):
    print(size)
    penup()
    goto(-size / 2, size / 2)
    pendown()
    pencolor(rainbow(size / 600))
    for _ in range(4):
        forward(size)
        right(90)

# Draws ALL the squares, the smallest first.
#zh 画出全部正方形，先画最小的。
def squares(size):
    # Write the same three parts, in a new order.
    #zh 还是那三部分，只是顺序不同。
    square(size)

pensize(6)
squares(biggest)
