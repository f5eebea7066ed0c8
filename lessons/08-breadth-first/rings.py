from turtlemaze import make_board, paint, param
from turtlemaze import pick_cell, rainbow

rows = 21
cols = 21
make_board(rows, cols)
r0, c0 = pick_cell("start", (10, 10))
# How many steps make one turn of the rainbow?
#zh 走多少步，彩虹转完一圈？
turn = param("turn", 20, min=1, max=60)

for r in range(rows):
    for c in range(cols):
        # With no walls: rows apart plus columns apart.
        #zh 没有墙时：相差的行数加上相差的列数。
        steps = abs(r - r0) + abs(c - c0)
        paint(r, c, rainbow(steps / turn))
