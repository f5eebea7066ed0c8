import random
from turtle import *
from turtlemaze import param

weights = {
    "U": param("up", 1, min=1, max=10, step=1),
    "D": param("down", 3, min=1, max=10, step=1),
    "L": param("left", 1, min=1, max=10, step=1),
    "R": param("right", 3, min=1, max=10, step=1),
}

bag = []
for letter in "UDLR":
    bag += [letter] * weights[letter]

# Hold 400 raffles, and count who comes first.
#zh 抽 400 次签，数一数每个方向排第一的次数。
wins = {"U": 0, "D": 0, "L": 0, "R": 0}
for n in range(400):
    random.shuffle(bag)
    order = list(dict.fromkeys(bag))
    wins[order[0]] += 1
    if n < 3:
        print("".join(bag), "→", "".join(order))

def draw_bar(x, height):
    goto(x - 40, -210)
    begin_fill()
    for side in [80, height, 80, height]:
        forward(side)
        left(90)
    end_fill()

font = ("Arial", 22, "bold")
color("teal")
penup()
x = -210
for letter in "UDLR":
    draw_bar(x, 1.4 * wins[letter])
    goto(x, -260)
    label = f"{letter}: {wins[letter]}"
    write(label, align="center", font=font)
    x += 140
hideturtle()
