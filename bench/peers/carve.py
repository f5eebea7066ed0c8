# Lesson 1's solution, line for line. The benchmark defines rows, cols, size, x0, y0 and seed.
import random
from turtle import *

random.seed(seed)
visited = [[False] * cols for _ in range(rows)]


def carve(r, c):
    visited[r][c] = True
    move_to(r, c)
    choices = around(r, c)
    random.shuffle(choices)
    for i, j in choices:
        if inside(i, j) and not visited[i][j]:
            carve(i, j)
            move_to(r, c)


def around(r, c):
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]


def inside(r, c):
    return 0 <= r < rows and 0 <= c < cols


def move_to(r, c):
    goto(x0 + c * size, y0 - r * size)


Screen().bgcolor("#2b3a4a")
tracer(0)
speed(0)
pencolor("ivory")
pensize(0.7 * size)
penup()
move_to(0, 0)
pendown()
carve(0, 0)
update()
