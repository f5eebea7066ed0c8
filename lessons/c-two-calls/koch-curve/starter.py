from turtle import *
from turtlemaze import param

levels = param("levels", 2, min=0, max=5)
sides = param("sides", 1, min=1, max=3)

def koch(size, n):
    # 1. Make this line the base case.
    #zh 1. 把下面这一行改成终止条件。
    forward(size)

    # 2. Otherwise: four calls, with turns between.
    #zh 2. 其他情况：调用四次，中间要转弯。


pensize(3)
pencolor("royalblue")
penup()
goto(-216, 125)
pendown()
for side in range(sides):
    koch(432, levels)
    right(120)
