from turtle import *
from turtlemaze import param

levels = param("levels", 2)
sides = param("sides", 1)

def curve(length, level):
    if level > 0:
        for turn in (60, -120, 60, 0):
            curve(length / 3, level - 1)
            left(turn)
    else:
        forward(length)

penup()
goto(-216, 125)
pendown()
for _ in range(sides):
    curve(432, levels)
    right(120)
