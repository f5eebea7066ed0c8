from turtle import *
from turtlemaze import given_route, make_board
from turtlemaze import param, pick_cell

rows = param("rows", 3)
cols = param("cols", 4)
size, x0, y0 = make_board(rows, cols)
route = given_route()
goal = pick_cell("goal")

# A grid with this value in every cell.
#zh 建一张表，每一格都是 value。
def make_grid(value):
    return [[value] * cols for _ in range(rows)]

visited = make_grid(False)

def search(r, c):
    mark(r, c)
    if (r, c) == goal:
        return True
    for i, j in route[r][c]:
        if not visited[i][j] and search(i, j):
            return True
    return False

# A dot shows each visited cell.
#zh 每个已访问的格子都画一个圆点。
def mark(r, c):
    visited[r][c] = True
    goto(x0 + c * size, y0 - r * size)
    dot(0.3 * size, "tomato")

penup()
print(search(0, 0))
print(search(0, 0))
