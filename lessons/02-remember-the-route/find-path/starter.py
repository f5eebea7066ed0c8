from turtle import *
from turtlemaze import given_route, make_board
from turtlemaze import param, pick_cell

rows = param("rows", 15)
cols = param("cols", 20)
size, x0, y0 = make_board(rows, cols)
route = given_route()
start = pick_cell("start")
goal = pick_cell("goal")

# A grid with this value in every cell.
#zh 建一张表，每一格都是 value。
def make_grid(value):
    return [[value] * cols for _ in range(rows)]

visited = make_grid(False)
path = []

# Can the goal be reached from (r, c)?
# Yes: return True, with the way added to path.
# No: return False, with path as it was before.
#zh 从 (r, c) 能走到终点吗？
#zh 能：返回 True，走法已经加进了 path。
#zh 不能：返回 False，path 和原来一样。
def search(r, c):
    # 1. Mark this cell, and add it to path.
    #zh 1. 给这个格子做记号，把它加进 path。

    # 2. Is this the goal?
    #zh 2. 这里是终点吗？

    # 3. Ask each exit that is not yet visited.
    #zh 3. 逐个询问还没访问过的出口。

    # 4. They all said no. What about path?
    #zh 4. 全都说不行。path 该怎么办？

    return False

def move_to(r, c):
    goto(x0 + c * size, y0 - r * size)

def draw_path(path, width, colour):
    pensize(width * size)
    pencolor(colour)
    penup()
    for r, c in path:
        move_to(r, c)
        pendown()

found = search(start[0], start[1])
print("found:", found, "cells:", len(path))
#zh= print("找到了吗：", found, "格子数：", len(path))
draw_path(path, 0.3, "red")
