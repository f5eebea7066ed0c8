from turtle import *
from turtlemaze import given_route, make_board
from turtlemaze import param, pick_cell

rows = param("rows", 5)
cols = param("cols", 6)
size, x0, y0 = make_board(rows, cols)
route = given_route()
start = pick_cell("start")
goal = pick_cell("goal")
backwards = param("backwards", False)

# A grid with this value in every cell.
#zh 建一张表，每一格都是 value。
def make_grid(value):
    return [[value] * cols for _ in range(rows)]

visited = make_grid(False)

def move_to(r, c):
    goto(x0 + c * size, y0 - r * size)

# Reading order: the top row first, left to right.
#zh 按阅读的顺序：先上后下，同一行先左后右。
def exits_in_order(r, c):
    return sorted(route[r][c], reverse=backwards)

def search(r, c):
    visited[r][c] = True
    if (r, c) == goal:
        return True
    for i, j in exits_in_order(r, c):
        if visited[i][j]:
            continue
        pencolor("red")
        move_to(i, j)
        if search(i, j):
            return True
        # No luck that way: walk back in grey.
        #zh 这条路走不通：用灰色走回来。
        pencolor("silver")
        move_to(r, c)
    return False

pensize(0.3 * size)
penup()
move_to(start[0], start[1])
pendown()
search(start[0], start[1])
