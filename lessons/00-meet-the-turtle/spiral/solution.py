from turtle import *
from turtlemaze import param

gap = param("gap", 20, min=5, max=100)
pensize(6)
pencolor("teal")

# Fly to the top left corner.
#zh 抬起笔，飞到左上角。
penup()
goto(-200, 200)
pendown()

# Each side is shorter than the one before.
#zh 每条边都比上一条短一点。
side = 400
while side > 0:
    forward(side)
    right(90)
    side -= gap
