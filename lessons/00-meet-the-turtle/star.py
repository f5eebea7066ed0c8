from turtle import *
from turtlemaze import param

side = param("side", 400)
angle = param("angle", 144)
pensize(6)
pencolor("tomato")

# Fly to the first corner without drawing.
#zh 抬起笔，飞到第一个角上。
penup()
goto(-side / 2, 60)
pendown()

for n in range(5):
    forward(side)
    right(angle)
