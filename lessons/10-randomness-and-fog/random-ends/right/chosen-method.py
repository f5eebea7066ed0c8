import random
from collections import deque
from turtlemaze import make_board, paint
from turtlemaze import param, show_list

rows = param("rows", 21, min=3, step=2)
cols = param("cols", 31, min=3, step=2)
make_board(rows, cols)

seen = [[False] * cols for _ in range(rows)]

queue = show_list(deque())

def add(room):
    ways = [queue.append, queue.appendleft]
    random.choice(ways)(room)

def take():
    heads = random.randint(0, 1)
    return queue.pop() if heads else queue.popleft()

def dig():
    add((1, 1))
    seen[1][1] = True
    while queue:
        r, c = take()
        paint(r, c)
        for i, j in around(r, c):
            if inside(i, j) and not seen[i][j]:
                seen[i][j] = True
                paint((r + i) // 2, (c + j) // 2)
                add((i, j))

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
