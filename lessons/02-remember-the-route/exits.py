from turtle import *
from turtlemaze import given_route, make_board
from turtlemaze import param, pick_cell

rows = param("rows", 5)
cols = param("cols", 7)
size, x0, y0 = make_board(rows, cols)
route = given_route()
r, c = pick_cell("start", (2, 3))

def move_to(r, c):
    goto(x0 + c * size, y0 - r * size)

print(route[r][c])

# Draw a line to each cell in the list.
#zh 向列表里的每个格子画一条线。
pencolor("teal")
pensize(0.25 * size)
for i, j in route[r][c]:
    penup()
    move_to(r, c)
    pendown()
    move_to(i, j)
