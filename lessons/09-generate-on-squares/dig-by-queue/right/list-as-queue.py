from turtlemaze import make_board, paint
from turtlemaze import param

rows = param("rows", 21, min=3, step=2)
cols = param("cols", 31, min=3, step=2)
make_board(rows, cols)

seen = [[False] * cols for _ in range(rows)]

def dig():
    queue = [(1, 1)]
    seen[1][1] = True
    for r, c in queue:
        paint(r, c)
        for i, j in around(r, c):
            if inside(i, j) and not seen[i][j]:
                seen[i][j] = True
                paint((r + i) // 2, (c + j) // 2)
                queue.append((i, j))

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
