import random
from turtle import *
from turtlemaze import make_board, param

rows = param("rows", 15)
cols = param("cols", 20)
size, x0, y0 = make_board(rows, cols)
loop_chance = param(
    "loopChance", 1 / 64, min=0, max=1, step=1 / 64
)

# A grid with this value in every cell.
#zh 建一张表，每一格都是 value。
def make_grid(value):
    return [[value] * cols for _ in range(rows)]

visited = make_grid(False)
route = make_grid(None)
for r in range(rows):
    for c in range(cols):
        route[r][c] = []

# Should the turtle dig from (r, c) to (i, j)?
#zh 海龟该不该从 (r, c) 挖到 (i, j)？
def should_dig(r, c, i, j):
    if not inside(i, j):
        return False
    if not visited[i][j]:
        return True
    # (i, j) is visited. If a wall still stands there,
    # say yes with a chance of loop_chance.
    #zh (i, j) 已经访问过了。如果中间还是一堵墙，
    #zh 就以 loop_chance 的概率回答“挖”。

    return False

def carve(r, c):
    visited[r][c] = True
    move_to(r, c)
    choices = around(r, c)
    random.shuffle(choices)
    for i, j in choices:
        if should_dig(r, c, i, j):
            route[r][c].append((i, j))
            route[i][j].append((r, c))
            carve(i, j)
            move_to(r, c)

def linked(r, c, i, j):
    return (i, j) in route[r][c]

def around(r, c):
    return [
        (r - 1, c),
        (r + 1, c),
        (r, c - 1),
        (r, c + 1),
    ]

def inside(r, c):
    return 0 <= r < rows and 0 <= c < cols

def move_to(r, c):
    goto(x0 + c * size, y0 - r * size)

pencolor("ivory")
pensize(0.7 * size)
penup()
move_to(0, 0)
pendown()
carve(0, 0)

# Each passage is listed twice, and a maze without
# loops has one passage fewer than it has cells.
#zh 每条通道记了两次；而没有回路的迷宫，
#zh 通道数比格子数少 1。
ends = sum(len(cell) for row in route for cell in row)
print("loops:", ends // 2 - (rows * cols - 1))
#zh= print("回路数：", ends // 2 - (rows * cols - 1))
