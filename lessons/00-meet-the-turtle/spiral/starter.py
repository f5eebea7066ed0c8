from turtle import *
from turtlemaze import param

gap = param("gap", 20, min=5, max=100)
pensize(6)
pencolor("teal")

# 1. Make this move leave no line.
#zh 1. 让这一步不留下笔迹。
goto(-200, 200)

# 2. Turn these two sides into a loop.
#zh 2. 把下面这两条边改写成循环。
forward(400)
right(90)
forward(400 - gap)
