import random
from collections import deque
from itertools import product
from turtlemaze import fog, make_board, paint
from turtlemaze import param, reveal, show_list

rows = param("rows", 21, min=3, step=2)
cols = param("cols", 31, min=3, step=2)
make_board(rows, cols)

seen = [[False] * cols for _ in range(rows)]

def lift_fog(r, c):
    for dr, dc in product((-1, 0, 1), repeat=2):
        reveal(r + dr, c + dc)

def dig():
    add((1, 1))
    seen[1][1] = True
    while queue:
        r, c = take()
        paint(r, c)
        lift_fog(r, c)
        for i, j in around(r, c):
            if inside(i, j) and not seen[i][j]:
                seen[i][j] = True
                paint((r + i) // 2, (c + j) // 2)
                add((i, j))

queue = show_list(deque())

def add(room):
    if random.random() < 0.5:
        queue.appendleft(room)
    else:
        queue.append(room)

def take():
    if random.random() < 0.5:
        return queue.popleft()
    return queue.pop()

def around(r, c):
    return [
        (r - 2, c),
        (r, c + 2),
        (r + 2, c),
        (r, c - 2),
    ]

def inside(r, c):
    return 0 < r < rows - 1 and 0 < c < cols - 1

fog()
paint(1, 0)
paint(rows - 2, cols - 1)
dig()
