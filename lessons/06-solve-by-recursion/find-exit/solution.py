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
    if not maze.is_road(r, c):
        return False
    if visited[r][c]:
        return False
    visited[r][c] = True
    paint(r, c, "skyblue")
    if is_exit(r, c):
        return True
    for i, j in around(r, c):
        if solve(i, j):
            return True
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
