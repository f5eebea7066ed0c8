import turtle
from turtlemaze import param

biggest = param("biggest", 400)
gap = param("gap", 50)
pen = turtle.Turtle()

def squares(size, gap):
    if size > 0:
        pen.penup()
        pen.goto(-size / 2, -size / 2)
        pen.pendown()
        for _ in range(4):
            pen.forward(size)
            pen.left(90)
        squares(size - gap, gap)

squares(biggest, gap)
