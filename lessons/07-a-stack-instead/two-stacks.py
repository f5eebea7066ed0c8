from turtlemaze import load_maze, paint
from turtlemaze import show_list, show_maze

maze = load_maze()
show_maze()

def make_grid(value):
    return [
        [value] * maze.cols for _ in range(maze.rows)
    ]

stack = show_list([])
visited = make_grid(False)

# Explore by recursion, and keep a copy of the open
# calls. The search itself never reads it.
#zh 用递归探索，同时把还没结束的调用抄一份。
#zh 搜索本身并不读它。
def explore(r, c):
    # A call starts.
    #zh 一次调用开始了。
    stack.append((r, c))
    visited[r][c] = True
    paint(r, c, "skyblue")
    for i, j in around(r, c):
        if maze.is_road(i, j) and not visited[i][j]:
            explore(i, j)
    # The call ends.
    #zh 这次调用结束了。
    stack.pop()

# Up, right, down and left, road or not.
#zh 上、右、下、左，先不管是不是路。
def around(r, c):
    return [
        (r - 1, c),
        (r, c + 1),
        (r + 1, c),
        (r, c - 1),
    ]

explore(*maze.entrance)
