from turtlemaze import load_maze, paint, show_maze

maze = load_maze()
show_maze()

def make_grid(value):
    return [
        [value] * maze.cols for _ in range(maze.rows)
    ]

visited = make_grid(False)

# Can the exit be reached from (r, c), along roads
# that are not visited yet?
#zh 从 (r, c) 出发，只走还没访问过的路，
#zh 能走到出口吗？
def solve(r, c):
    # 1. When is the answer False at once?
    #zh 1. 什么时候可以直接回答 False？
    visited[r][c] = True
    paint(r, c, "skyblue")
    # 2. When is it True at once?
    #zh 2. 什么时候可以直接回答 True？
    # 3. Otherwise, ask the squares around.
    #zh 3. 都不是，就去问周围的方格。
    return False

def is_exit(r, c):
    return (r, c) == maze.exit

# Up, right, down and left, road or not.
#zh 上、右、下、左，先不管是不是路。
def around(r, c):
    return [
        (r - 1, c),
        (r, c + 1),
        (r + 1, c),
        (r, c - 1),
    ]

found = solve(*maze.entrance)
print("Is there a way out?", found)
#zh= print("走得出去吗？", found)
