from turtle import *
from turtlemaze import maze_text, param, show_maze

# The row that loses its last character; -1 for none.
#zh 让哪一行丢掉最后一个字符；-1 表示都不丢。
cut_row = param("cutRow", -1, min=-1)
size, x0, y0 = show_maze()

# A grid that is True for road and False for wall,
# or None if a row is too short.
#zh 返回一张表：路是 True，墙是 False。
#zh 如果有一行太短，就返回 None。
def parse_maze(text):
    lines = text.split("\n")
    # 1. Read rows and cols from the first line.
    #zh 1. 从第一行读出 rows 和 cols。
    grid = []
    # 2. For each row: refuse it if it is short,
    #    or else add a list of True and False.
    #zh 2. 对每一行：太短就拒绝，
    #zh    否则添加一个由 True 和 False 组成的列表。
    return grid

def damage(text):
    lines = text.split("\n")
    for n, line in enumerate(lines):
        if n > 0 and n == cut_row + 1:
            lines[n] = line[:-1]
    return "\n".join(lines)

# A dot wherever the grid says True.
#zh 表里是 True 的地方，都点一个点。
def show_grid(grid):
    penup()
    for r, row in enumerate(grid):
        if not isinstance(row, list):
            continue
        for c, value in enumerate(row):
            if value is True:
                goto(x0 + c * size, y0 - r * size)
                dot(0.5 * size, "seagreen")

text = damage(maze_text())
if cut_row >= 0:
    print(text.rstrip())
result = parse_maze(text)
if result is None:
    print("Refused.")
    #zh= print("拒绝读取。")
elif isinstance(result, list):
    show_grid(result)
