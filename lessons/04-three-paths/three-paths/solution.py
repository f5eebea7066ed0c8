from turtle import *
from turtlemaze import given_route, make_board
from turtlemaze import param, pick_cell

rows = param("rows", 15)
cols = param("cols", 20)
size, x0, y0 = make_board(rows, cols)
route = given_route()
start = pick_cell("start")
goal = pick_cell("goal")

# How each letter changes the row and the column.
#zh 每个字母让行和列各变化多少。
steps = {
    "U": (-1, 0),
    "D": (1, 0),
    "L": (0, -1),
    "R": (0, 1),
}

# A grid with this value in every cell.
#zh 建一张表，每一格都是 value。
def make_grid(value):
    return [[value] * cols for _ in range(rows)]

order = "UDLR"
visited = make_grid(False)
path = []

def linked(r, c, i, j):
    return (i, j) in route[r][c]

def search(r, c):
    visited[r][c] = True
    path.append((r, c))
    if (r, c) == goal:
        return True
    for letter in order:
        dr, dc = steps[letter]
        i, j = r + dr, c + dc
        if linked(r, c, i, j) and not visited[i][j]:
            if search(i, j):
                return True
    path.pop()
    return False

def move_to(r, c):
    goto(x0 + c * size, y0 - r * size)

def draw_path(path, width, colour):
    pensize(width * size)
    pencolor(colour)
    penup()
    for r, c in path:
        move_to(r, c)
        pendown()

def find_path(new_order):
    global order, visited, path
    order = new_order
    # Every search starts with no marks and no path.
    #zh 每次搜索开始时，都没有记号，也没有路径。
    visited = make_grid(False)
    path = []
    search(start[0], start[1])
    return path

draw_path(find_path("UDLR"), 0.5, "red")
draw_path(find_path("RLDU"), 0.3, "blue")
draw_path(find_path("DRUL"), 0.1, "purple")
