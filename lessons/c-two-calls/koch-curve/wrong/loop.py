# expect: That works, but
from turtle import *
from turtlemaze import param

levels = param("levels", 2)
sides = param("sides", 1)

def koch(size, n):
    turns = [0]
    for _ in range(n):
        turns = [t for last in turns for t in (60, -120, 60, last)]
    for turn in turns:
        forward(size / 3 ** n)
        left(turn)

penup()
goto(-216, 125)
pendown()
for side in range(sides):
    koch(432, levels)
    right(120)
