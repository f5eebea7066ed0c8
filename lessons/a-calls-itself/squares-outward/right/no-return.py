from turtle import *
from turtlemaze import param

biggest = param("biggest", 400)
gap = param("gap", 50)

def squares(size):
    if size > gap:
        squares(size - gap)
    penup()
    goto(size / 2, size / 2)
    pendown()
    for _ in range(4):
        right(90)
        forward(size)

squares(biggest)
