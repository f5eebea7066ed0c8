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
    visited[r][c] = True
    path.append((r, c))
    if (r, c) == goal:
        return True
    for i, j in route[r][c]:
        if not visited[i][j]:
            if search(i, j):
                return True
    # No exit led to the goal.
    #zh 哪个出口都到不了终点。
    path.pop()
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
