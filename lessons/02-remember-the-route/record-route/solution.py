import random
from turtle import *
from turtlemaze import decorate, make_board, param

rows = param("rows", 6)
cols = param("cols", 8)
size, x0, y0 = make_board(rows, cols)

# A grid with this value in every cell.
#zh 建一张表，每一格都是 value。
def make_grid(value):
    return [[value] * cols for _ in range(rows)]

visited = make_grid(False)

# route[r][c] lists the cells joined to (r, c).
#zh route[r][c] 列出与 (r, c) 相通的格子。
route = make_grid(None)
for r in range(rows):
    for c in range(cols):
        route[r][c] = []

def carve(r, c):
    visited[r][c] = True
    move_to(r, c)
    choices = around(r, c)
    random.shuffle(choices)
    for i, j in choices:
        if inside(i, j) and not visited[i][j]:
            # A passage has two ends.
            #zh 一条通道有两端。
            route[r][c].append((i, j))
            route[i][j].append((r, c))
            carve(i, j)
            move_to(r, c)

def around(r, c):
    return [
        (r - 1, c),
        (r + 1, c),
        (r, c - 1),
        (r, c + 1),
    ]

def inside(r, c):
    return 0 <= r < rows and 0 <= c < cols

def move_to(r, c):
    goto(x0 + c * size, y0 - r * size)

# One dot for each entry in a cell's list, on the
# side that the entry points to.
#zh 格子的列表里每有一项，
#zh 就在它指向的那一边画一个圆点。
def show_exits(r, c):
    for i, j in route[r][c]:
        move_to(r + (i - r) / 3, c + (j - c) / 3)
        dot(0.2 * size, "teal")

def show_route():
    penup()
    for r in range(rows):
        for c in range(cols):
            try:
                show_exits(r, c)
            except (LookupError, TypeError, ValueError):
                # This cell has no list of pairs yet.
                #zh 这个格子的列表还没建好。
                pass

pencolor("ivory")
pensize(0.7 * size)
penup()
move_to(0, 0)
pendown()
carve(0, 0)
with decorate():
    show_route()
