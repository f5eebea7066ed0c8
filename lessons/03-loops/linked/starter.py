from turtle import *
from turtlemaze import given_route, make_board, param

rows = param("rows", 5)
cols = param("cols", 7)
size, x0, y0 = make_board(rows, cols)
route = given_route()

# Does a passage join (r, c) to (i, j)?
#zh (r, c) 和 (i, j) 之间有通道吗？
def linked(r, c, i, j):
    # Look for (i, j) in route[r][c].
    #zh 在 route[r][c] 里找一找 (i, j)。
    pass

def move_to(r, c):
    goto(x0 + c * size, y0 - r * size)

# Big and green for a yes, small and red for a no.
#zh linked 说“通”画大绿点，说“不通”画小红点。
def show_answer(r, c, i, j):
    move_to((r + i) / 2, (c + j) / 2)
    if linked(r, c, i, j):
        dot(0.36 * size, "seagreen")
    else:
        dot(0.16 * size, "tomato")

penup()
for r in range(rows):
    for c in range(cols):
        if r + 1 < rows:
            show_answer(r, c, r + 1, c)
        if c + 1 < cols:
            show_answer(r, c, r, c + 1)
