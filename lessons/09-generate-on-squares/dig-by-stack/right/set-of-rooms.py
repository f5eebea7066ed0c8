from turtlemaze import make_board, paint
from turtlemaze import param, show_list

rows = param("rows", 21, min=3, step=2)
cols = param("cols", 31, min=3, step=2)
make_board(rows, cols)

seen = {(1, 1)}

def dig():
    stack = show_list([(1, 1)])
    while stack:
        r, c = stack.pop()
        paint(r, c)
        new = [room for room in around(r, c) if inside(*room) and room not in seen]
        seen.update(new)
        stack.extend(new)
        for i, j in new:
            paint((r + i) // 2, (c + j) // 2)

def around(r, c):
    return [
        (r - 2, c),
        (r, c + 2),
        (r + 2, c),
        (r, c - 2),
    ]

def inside(r, c):
    return 0 < r < rows - 1 and 0 < c < cols - 1

paint(1, 0)
paint(rows - 2, cols - 1)
dig()
