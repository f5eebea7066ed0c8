import random
from turtle import *
from turtlemaze import make_board, param

rows = param("rows", 16)
cols = param("cols", 20)
size, x0, y0 = make_board(rows, cols)
chance = param(
    "chance", 1 / 64, min=0, max=1, step=1 / 64
)
tries = param("tries", 1, min=1, max=4)

def move_to(r, c):
    goto(x0 + c * size, y0 - r * size)

# Each cell rolls a die. A winner gets a dot.
#zh 每个格子都掷骰子，赢了就画一个圆点。
winners = 0
penup()
for r in range(rows):
    for c in range(cols):
        won = False
        for n in range(tries):
            roll = random.randint(0, 63)
            if roll < 64 * chance:
                won = True
        if won:
            winners += 1
            move_to(r, c)
            dot(0.7 * size, "gold")
print(winners, "of", rows * cols)
#zh= print(rows * cols, "个格子里赢了", winners, "个")
