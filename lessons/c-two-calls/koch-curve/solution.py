from turtle import *
from turtlemaze import param

levels = param("levels", 2, min=0, max=5)
sides = param("sides", 1, min=1, max=3)

def koch(size, n):
    if n == 0:
        forward(size)
        return
    koch(size / 3, n - 1)
    left(60)
    koch(size / 3, n - 1)
    right(120)
    koch(size / 3, n - 1)
    left(60)
    koch(size / 3, n - 1)

pensize(3)
pencolor("royalblue")
penup()
goto(-216, 125)
pendown()
for side in range(sides):
    koch(432, levels)
    right(120)
