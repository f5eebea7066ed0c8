from turtlemaze import make_board, maze_text, paint

# Make a board of the grid's shape, and paint its
# roads. Open doors get a colour of their own.
#zh 按这张表的形状做一个棋盘，把路涂出来。
#zh 开着的门另用一种颜色。
def paint_maze(grid):
    # 1. Take the board's size from the grid.
    #zh 1. 棋盘的大小要从 grid 得出。
    make_board(5, 5)
    # 2. Paint every road, not just this one.
    #zh 2. 把所有的路都涂上，而不只是这一格。
    paint(1, 1)
    # 3. Paint the doors that are open in gold.
    #zh 3. 把开着的门涂成金色。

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
