import turtle

from turtlemaze import given_route, make_board, param, pick_cell

size, x0, y0 = make_board(param("rows", 15), param("cols", 20))
route = given_route()
start, goal = pick_cell("start"), pick_cell("goal")
STEPS = dict(U=(-1, 0), D=(1, 0), L=(0, -1), R=(0, 1))


def draw(path, colour, width):
    pen = turtle.Turtle()
    pen.pen(pencolor=colour, pensize=width, pendown=False)
    for r, c in path:
        pen.goto(x0 + c * size, y0 - r * size)
        pen.pendown()


def paths_from(cell, order, seen):
    seen.add(cell)
    if cell == goal:
        yield [cell]
    r, c = cell
    for dr, dc in map(STEPS.get, order):
        other = (r + dr, c + dc)
        if other in route[r][c] and other not in seen:
            for rest in paths_from(other, order, seen):
                yield [cell, *rest]


for order, colour, width in zip(["UDLR", "RLDU", "DRUL"], ["red", "blue", "green"], [12, 7, 2]):
    draw(next(paths_from(start, order, set())), colour, width)
