from turtle import *

def spiral(side):
    # Stop? This is the base case.
    #zh 该停了吗？这是终止条件。
    if side <= 0:
        return
    # One step.
    #zh 做一步。
    forward(side)
    right(90)
    # The rest: a smaller spiral.
    #zh 剩下的：一个小一点的螺旋。
    spiral(side - 50)

pensize(6)
pencolor("teal")
penup()
goto(-200, 200)
pendown()
spiral(400)
