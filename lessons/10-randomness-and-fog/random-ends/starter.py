import random
from collections import deque
from turtlemaze import make_board, paint
from turtlemaze import param, show_list

rows = param("rows", 21, min=3, step=2)
cols = param("cols", 31, min=3, step=2)
make_board(rows, cols)

seen = [[False] * cols for _ in range(rows)]

# A deque has append and pop for its back, and
# appendleft and popleft for its front.
#zh deque 的队尾用 append 和 pop，
#zh 队首用 appendleft 和 popleft。
queue = show_list(deque())

# Put a room in the queue.
#zh 把一个房间放进队列。
def add(room):
    # 1. Toss a coin: the front, or the back?
    #zh 1. 抛硬币：放在队首，还是队尾？
    queue.append(room)

# Remove a room from the queue, and return it.
#zh 从队列里删掉一个房间，并返回它。
def take():
    # 2. Toss again: the front, or the back?
    #zh 2. 再抛一次：从队首取，还是从队尾取？
    return queue.popleft()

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
