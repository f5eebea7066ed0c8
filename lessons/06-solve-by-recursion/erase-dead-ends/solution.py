from turtlemaze import erase, load_maze
from turtlemaze import paint, show_maze

maze = load_maze()
show_maze()

def make_grid(value):
    return [
        [value] * maze.cols for _ in range(maze.rows)
    ]

visited = make_grid(False)

# Can the exit be reached from (r, c)?
# Yes: return True, with the way left painted.
# No: return False, with the picture as it was.
#zh 从 (r, c) 能走到出口吗？
#zh 能：返回 True，走法留在图上。
#zh 不能：返回 False，图和原来一样。
def solve(r, c):
    if not maze.is_road(r, c):
        return False
    if visited[r][c]:
        return False
    visited[r][c] = True
    paint(r, c, "tomato")
    if is_exit(r, c):
        return True
    for i, j in around(r, c):
        if solve(i, j):
            return True
    # No way on from here.
    #zh 从这里走不通。
    erase(r, c)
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
