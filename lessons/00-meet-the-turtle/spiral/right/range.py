import turtle
from turtlemaze import param

gap = param("gap", 20)
t = turtle.Turtle()
t.up()
t.setpos(-200, 200)
t.down()
for length in range(400, 0, -gap):
    t.fd(length)
    t.rt(90)
