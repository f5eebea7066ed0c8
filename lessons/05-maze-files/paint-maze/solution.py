from turtlemaze import make_board, maze_text, paint

# Make a board of the grid's shape, and paint its
# roads. Open doors get a colour of their own.
#zh 按这张表的形状做一个棋盘，把路涂出来。
#zh 开着的门另用一种颜色。
def paint_maze(grid):
    rows, cols = len(grid), len(grid[0])
    make_board(rows, cols)
    for r in range(rows):
        for c in range(cols):
            if grid[r][c]:
                paint(r, c)
    doors = [(1, 0), (rows - 2, cols - 1)]
    for r, c in doors:
        if grid[r][c]:
            paint(r, c, "gold")

# A grid that is True for road and False for wall,
# or None if a row is too short.
#zh 返回一张表：路是 True，墙是 False。
#zh 如果有一行太短，就返回 None。
def parse_maze(text):
    lines = text.split("\n")
    rows, cols = [int(n) for n in lines[0].split()]
    grid = []
    for r in range(rows):
        line = lines[r + 1]
        if len(line) != cols:
            return None
        grid.append([square == " " for square in line])
    return grid

paint_maze(parse_maze(maze_text()))
