from turtle import *
from turtlemaze import given_route, make_board, param

rows = param("rows", 8)
cols = param("cols", 10)
size, x0, y0 = make_board(rows, cols)
route = given_route()

def ask_cell(question):
    while True:
        answer = input(question)
        # Either kind of comma counts as a space.
        #zh 中英文逗号都当作空格。
        spaced = answer.replace(",", " ")
        parts = spaced.replace("，", " ").split()
        if len(parts) == 2:
            if all(part.isdecimal() for part in parts):
                r, c = int(parts[0]), int(parts[1])
                if r < rows and c < cols:
                    return (r, c)
        cells = f"0 0 to {rows - 1} {cols - 1}"
        #zh= cells = f"0 0 到 {rows - 1} {cols - 1}"
        print(f'"{answer}" is not a cell ({cells})')
        #zh= print(f"没有“{answer}”这个格子（{cells}）")

start = ask_cell("Start (row column)")
#zh= start = ask_cell("起点（行 列）")
goal = ask_cell("Goal (row column)")
#zh= goal = ask_cell("终点（行 列）")

# A grid with this value in every cell.
#zh 建一张表，每一格都是 value。
def make_grid(value):
    return [[value] * cols for _ in range(rows)]

visited = make_grid(False)
path = []

def search(r, c):
    visited[r][c] = True
    path.append((r, c))
    if (r, c) == goal:
        return True
    for i, j in route[r][c]:
        if not visited[i][j] and search(i, j):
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

search(start[0], start[1])
draw_path(path, 0.3, "red")
dot(0.6 * size)
