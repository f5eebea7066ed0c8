import random
from turtle import *
from turtlemaze import given_route, make_board
from turtlemaze import param, pick_cell

rows = param("rows", 15)
cols = param("cols", 20)
size, x0, y0 = make_board(rows, cols)
route = given_route()
start = pick_cell("start")
goal = pick_cell("goal")

# How many tickets each direction has in the raffle.
#zh 每个方向在抽签时有几张签。
weights = {
    "U": param("up", 1, min=0, max=10, step=1),
    "D": param("down", 3, min=0, max=10, step=1),
    "L": param("left", 1, min=0, max=10, step=1),
    "R": param("right", 3, min=0, max=10, step=1),
}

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

visited = make_grid(False)
path = []

def linked(r, c, i, j):
    return (i, j) in route[r][c]

# Draw the tickets one by one. A dict keeps only the
# first of each letter. Letters with no ticket go last.
#zh 把签一张张抽出来，字典只留下每个字母的第一张。
#zh 一张签也没有的字母排在最后。
def random_order():
    bag = []
    for letter in "UDLR":
        bag += [letter] * weights[letter]
    random.shuffle(bag)
    return list(dict.fromkeys(bag + list("UDLR")))

def search(r, c):
    visited[r][c] = True
    path.append((r, c))
    if (r, c) == goal:
        return True
    for letter in random_order():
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

def find_path():
    global visited, path
    # Every search starts with no marks and no path.
    #zh 每次搜索开始时，都没有记号，也没有路径。
    visited = make_grid(False)
    path = []
    search(start[0], start[1])
    return path

draw_path(find_path(), 0.5, "red")
draw_path(find_path(), 0.3, "blue")
draw_path(find_path(), 0.1, "purple")
