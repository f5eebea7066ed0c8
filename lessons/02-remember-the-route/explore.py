from turtle import *
from turtlemaze import given_route, make_board
from turtlemaze import param, pick_cell

rows = param("rows", 4)
cols = param("cols", 5)
size, x0, y0 = make_board(rows, cols)
route = given_route()
start = pick_cell("start", (0, 0))
goal = pick_cell("goal", (3, 3))

# A grid with this value in every cell.
#zh 建一张表，每一格都是 value。
def make_grid(value):
    return [[value] * cols for _ in range(rows)]

visited = make_grid(False)

def explore(r, c):
    visited[r][c] = True
    if (r, c) == goal:
        print("Found it!")
        #zh= print("找到了！")
        return
    for i, j in route[r][c]:
        if not visited[i][j]:
            move_to(i, j)
            explore(i, j)
            move_to(r, c)

def move_to(r, c):
    goto(x0 + c * size, y0 - r * size)

pencolor("teal")
pensize(0.15 * size)
penup()
move_to(start[0], start[1])
pendown()
explore(start[0], start[1])
