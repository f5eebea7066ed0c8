from turtle import *

pensize(4)
penup()
goto(-100, 0)
pendown()

# The walls.
#zh 墙。
for i in range(4):
    forward(200)
    right(90)

# Draw the roof here.
#zh 在这里画屋顶。
