from collections import deque
from turtlemaze import make_board, paint
from turtlemaze import param, show_list

rows = param("rows", 21, min=3, step=2)
cols = param("cols", 31, min=3, step=2)
make_board(rows, cols)

seen = [[False] * cols for _ in range(rows)]

def dig():
    queue = show_list(deque([(1, 1)]))
    seen[1][1] = True
    while queue:
        r, c = queue.popleft()
        paint(r, c)
        for i, j in around(r, c):
            if inside(i, j) and not seen[i][j]:
                # Mark it, open the wall, and add it.
                #zh 做记号，打通墙，再把它放进去。
                seen[i][j] = True
                paint((r + i) // 2, (c + j) // 2)
                queue.append((i, j))

# The rooms up, right, down and left, inside or not.
#zh 上、右、下、左的房间，先不管在不在外墙以内。
def around(r, c):
    return [
        (r - 2, c),
        (r, c + 2),
        (r + 2, c),
        (r, c - 2),
    ]

# Is this square within the outer wall?
#zh 这个方格在外墙以内吗？
def inside(r, c):
    return 0 < r < rows - 1 and 0 < c < cols - 1

paint(1, 0)
paint(rows - 2, cols - 1)
dig()
