from turtle import *

pensize(4)
pencolor("teal")

# Four sides and four corners.
#zh 四条边，四个角。
for i in range(4):
    forward(100)
    left(90)
