from turtlemaze import param

memo = {}

# How many right-and-down paths cross this board?
#zh 只向右、向下走，穿过这个棋盘有多少条路径？
def count_paths(rows, cols):
    if rows == 1 or cols == 1:
        return 1
    key = (rows, cols)
    if key in memo:
        return memo[key]
    going_down = count_paths(rows - 1, cols)
    going_right = count_paths(rows, cols - 1)
    memo[key] = going_down + going_right
    return memo[key]

rows = param("rows", 3, min=1, max=20)
cols = param("cols", 4, min=1, max=20)
print(count_paths(rows, cols))
