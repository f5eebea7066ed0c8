import random
from turtlemaze import make_board, paint
from turtlemaze import param, show_list

rows = param("rows", 21, min=3, step=2)
cols = param("cols", 31, min=3, step=2)
make_board(rows, cols)

seen = [[False] * cols for _ in range(rows)]

queue = show_list([])

# Put a room in the queue.
#zh 把一个房间放进队列。
def add(room):
    # 1. Any place will do.
    #zh 1. 放在哪里都可以。
    pass

# Remove a room from the queue, and return it.
#zh 从队列里删掉一个房间，并返回它。
def take():
    # 2. Give every waiting room the same chance.
    #zh 2. 让每个等着的房间机会均等。
    pass

# 3. Use add and take, in place of append and pop.
#zh 3. 把 append 和 pop 换成 add 和 take。
def dig():
    queue.append((1, 1))
    seen[1][1] = True
    while queue:
        r, c = queue.pop(0)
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
