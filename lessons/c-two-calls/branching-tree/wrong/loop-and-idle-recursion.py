# expect: goes no deeper
from turtle import *
from turtlemaze import param

levels = param("levels", 4)
angle = param("angle", 30)

def idle(n):
    if n > 0:
        idle(n - 1)

idle(2)
waiting = [((0, -220), 90, 128, levels)]
for foot, facing, size, n in waiting:
    penup()
    goto(foot)
    pendown()
    setheading(facing)
    forward(size)
    if n > 1:
        for way in (facing + angle, facing - angle):
            waiting.append((pos(), way, size * 0.75, n - 1))
penup()
goto(-100, -220)
pendown()
goto(100, -220)
