import turtle
from turtlemaze import param

levels = param("levels", 4)
angle = param("angle", 30)
t = turtle.Turtle()

def tree(size, level=1):
    t.forward(size)
    if level < levels:
        for turn in (angle, -angle):
            t.right(turn)
            tree(size * 3 / 4, level + 1)
            t.left(turn)
    t.left(180)
    t.forward(size)
    t.left(180)

t.penup()
t.sety(-220)
t.pendown()
t.left(90)
tree(128)
t.right(90)
t.forward(100)
t.backward(200)
