from turtle import *
from turtlemaze import param, rainbow

discs = param("discs", 3, min=1, max=7)

# Move the top n discs from start to goal.
#zh 把 start 最上面的 n 个圆盘搬到 goal。
def hanoi(n, start, goal, spare):
    if n == 0:
        return
    # 1. Move the smaller tower out of the way.
    #zh 1. 把小塔搬到一边。

    move(start, goal)
    # 2. Move the smaller tower on top of that disc.
    #zh 2. 把小塔搬到那个圆盘上面。

# The rest is done for you. Each disc is a turtle.
#zh 下面的都替你写好了。每个圆盘是一只海龟。
pegs = {"A": [], "B": [], "C": []}
places = {"A": -190, "B": 0, "C": 190}
turtles = {}

# Move one disc, if the rules allow it.
#zh 移动一个圆盘，前提是符合规则。
def move(start, goal):
    print(start, "→", goal)
    if not pegs[start]:
        raise ValueError("That peg has no disc.")
        #zh= raise ValueError("这根柱子上没有圆盘。")
    disc = pegs[start].pop()
    if any(other < disc for other in pegs[goal]):
        raise ValueError("The disc below is smaller.")
        #zh= raise ValueError("下面的圆盘比它小。")
    turtles[disc].sety(160)
    drop(disc, goal)

def drop(disc, peg):
    turtles[disc].setx(places[peg])
    turtles[disc].sety(-100 + 32 * len(pegs[peg]))
    pegs[peg].append(disc)

def set_up():
    hideturtle()
    speed(0)
    pensize(8)
    pencolor("slategray")
    font = ("Arial", 28, "bold")
    for peg, x in places.items():
        teleport(x - 85, -120)
        forward(170)
        teleport(x, -120)
        sety(125)
        teleport(x, -175)
        write(peg, align="center", font=font)
    for disc in range(discs, 0, -1):
        t = Turtle("square")
        turtles[disc] = t
        t.penup()
        t.speed(0)
        t.color("black", rainbow(disc / 7))
        t.shapesize(1.5, 1 + 7 * disc / discs)
        drop(disc, "A")
        t.speed(6)

set_up()
hanoi(discs, "A", "C", "B")
