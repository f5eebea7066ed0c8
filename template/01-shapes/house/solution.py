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

# Up to the ridge, and down again.
#zh 走上屋脊，再走下来。
left(60)
forward(200)
right(120)
forward(200)
