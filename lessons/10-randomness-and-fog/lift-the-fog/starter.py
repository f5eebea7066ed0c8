import random
from collections import deque
from turtlemaze import fog, make_board, paint
from turtlemaze import param, reveal, show_list

rows = param("rows", 21, min=3, step=2)
cols = param("cols", 31, min=3, step=2)
make_board(rows, cols)

seen = [[False] * cols for _ in range(rows)]

# Lift the fog from the 3×3 squares round a room.
#zh 驱散一个房间周围 3×3 个方格上的迷雾。
def lift_fog(r, c):
    # 1. Reveal the room and the eight squares round it.
    #zh 1. 揭开这个房间，以及它周围的八个方格。
    pass

# 2. Call lift_fog as each room is reached.
#zh 2. 每到达一个房间，就调用 lift_fog。
def dig():
    add((1, 1))
    seen[1][1] = True
    while queue:
        r, c = take()
        paint(r, c)
        for i, j in around(r, c):
            if inside(i, j) and not seen[i][j]:
                # Mark it, open the wall, and add it.
                #zh 做记号，打通墙，再把它放进去。
                seen[i][j] = True
                paint((r + i) // 2, (c + j) // 2)
                add((i, j))

queue = show_list(deque())

# Put a room in the queue.
#zh 把一个房间放进队列。
def add(room):
    if random.random() < 0.5:
        queue.appendleft(room)
    else:
        queue.append(room)

# Remove a room from the queue, and return it.
#zh 从队列里删掉一个房间，并返回它。
def take():
    if random.random() < 0.5:
        return queue.popleft()
    return queue.pop()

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

# 3. Cover the board before any digging.
#zh 3. 动工之前，先用迷雾盖住棋盘。
paint(1, 0)
paint(rows - 2, cols - 1)
dig()
