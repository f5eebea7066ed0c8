from turtle import *
from turtlemaze import make_board, param, pick_cell

rows = param("rows", 5)
cols = param("cols", 7)
size, x0, y0 = make_board(rows, cols)
moves = param("moves", "RRDDLLDDRRRRUUURRDDD")
r, c = pick_cell("start")
pencolor("ivory")
pensize(0.7 * size)

# 1. This always goes to the top left cell.
#    Make it go to the centre of cell (r, c).
#zh 1. 现在它总是走到左上角的格子。
#zh    请让它走到格子 (r, c) 的中心。
def move_to(r, c):
    goto(x0, y0)

# 2. Get to the start without drawing.
#zh 2. 走到起点，路上不要画线。
move_to(r, c)

for letter in moves:
    # 3. Change r or c, then move there.
    #zh 3. 先改 r 或 c，再走过去。
    pass
