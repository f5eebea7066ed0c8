from turtle import *
from turtlemaze import make_board, paint, param

n = param("n", 6, min=1, max=8)
queens = []

# Can this row and those below each get a queen?
#zh 这一行和下面的每一行，都能放上一个皇后吗？
def solve(row):
    # 1. Are all the rows filled?
    #zh 1. 所有的行都放好了吗？

    # 2. For each safe column: try, ask, take back.
    #zh 2. 对每个安全的列：试、问、撤回。

    return False

# The rest is done for you.
#zh 下面的都替你写好了。
def is_safe(row, col):
    return not any(
        r == row or c == col
        or abs(r - row) == abs(c - col)
        for r, c in queens)

def put(row, col):
    queens.append((row, col))
    goto(x0 + col * size, y0 - row * size)
    stamps.append(stamp())

def take_back():
    if not queens:
        raise ValueError(
            "Take back only a queen that you put.")
            #zh= "只能撤回自己放上去的皇后。")
    queens.pop()
    clearstamp(stamps.pop())

def set_up():
    tracer(0)
    for r in range(n):
        for c in range(n):
            is_dark = (r + c) % 2
            paint(r, c, "tan" if is_dark else "ivory")
    register_shape("crown", (
        (-6, -6), (-8, 5), (-3, 0), (0, 7),
        (3, 0), (8, 5), (6, -6)))
    shape("crown")
    shapesize(size / 22)
    color("indigo")
    setheading(90)
    hideturtle()
    penup()
    tracer(1)

size, x0, y0 = make_board(n, n)
stamps = []
set_up()
found = solve(0)
print(found)
