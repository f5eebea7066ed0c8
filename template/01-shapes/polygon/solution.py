from turtle import *
from turtlemaze import param

sides = param("sides", 5, min=3, max=10)
pensize(4)

# The turns add up to one full turn.
#zh 转过的角度加起来是一整圈。
for i in range(sides):
    forward(80)
    left(360 / sides)
