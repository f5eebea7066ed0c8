from turtle import *
from turtlemaze import make_board, param, pick_cell

rows = param("rows", 4)
cols = param("cols", 6)
size, x0, y0 = make_board(rows, cols)
r, c = pick_cell("start", (1, 2))

# Columns run right, as x does.
# Rows run down, but y runs up.
#zh 列号向右增大，和 x 一样。
#zh 行号向下增大，y 却是向上增大的。
x = x0 + c * size
y = y0 - r * size
print("cell", r, c, "point", x, y)
#zh= print("格子", r, c, "坐标", x, y)

penup()
goto(x, y)
dot(0.8 * size, "gold")
