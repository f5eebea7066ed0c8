# expect: is not what digs the rooms
from turtlemaze import make_board, paint, param

rows = param("rows", 21, min=3, step=2)
cols = param("cols", 31, min=3, step=2)
make_board(rows, cols)

seen = [[False] * cols for _ in range(rows)]

def around(r, c):
    return [
        (r - 2, c),
        (r, c + 2),
        (r + 2, c),
        (r, c - 2),
    ]

def carve(r, c, again=True):
    if again:
        return carve(r, c, False)
    stack = [(r, c, r, c)]
    while stack:
        r, c, a, b = stack.pop()
        if inside(r, c) and not seen[r][c]:
            seen[r][c] = True
            paint((r + a) // 2, (c + b) // 2)
            paint(r, c)
            for i, j in reversed(around(r, c)):
                stack.append((i, j, r, c))

def inside(r, c):
    return 0 < r < rows - 1 and 0 < c < cols - 1

paint(1, 0)
paint(rows - 2, cols - 1)
carve(1, 1)
