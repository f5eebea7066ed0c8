from turtle import *
from turtlemaze import param

sides = param("sides", 5, min=3, max=10)
pensize(4)

# This draws a square, whatever sides is.
#zh 不管 sides 是多少，这里画的都是正方形。
for i in range(4):
    forward(80)
    left(90)
