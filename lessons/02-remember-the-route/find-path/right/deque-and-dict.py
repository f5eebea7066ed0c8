import turtle
from collections import deque

from turtlemaze import given_route, make_board, param, pick_cell

size, x0, y0 = make_board(param("rows", 15), param("cols", 20))
route = given_route()
start, goal = pick_cell("start"), pick_cell("goal")


def draw(path, colour, width):
    pen = turtle.Turtle()
    pen.pen(pencolor=colour, pensize=width, pendown=False)
    for r, c in path:
        pen.goto(x0 + c * size, y0 - r * size)
        pen.pendown()


paths = {start: [start]}
queue = deque([start])
while queue:
    r, c = cell = queue.popleft()
    for other in route[r][c]:
        if other not in paths:
            paths[other] = [*paths[cell], other]
            queue.append(other)
draw(paths[goal], "red", 4)
