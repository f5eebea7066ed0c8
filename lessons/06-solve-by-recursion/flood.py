from turtlemaze import load_maze, paint, show_maze

maze = load_maze()
show_maze()

def make_grid(value):
    return [
        [value] * maze.cols for _ in range(maze.rows)
    ]

visited = make_grid(False)

# Flood all the dry road that can be reached from
# (r, c), and return how many squares that was.
#zh 把从 (r, c) 能流到、还没淹的路都淹掉，
#zh 返回一共淹了多少个方格。
def flood(r, c):
    if not maze.is_road(r, c):
        return 0
    if visited[r][c]:
        return 0
    visited[r][c] = True
    paint(r, c, "skyblue")
    count = 1
    for i, j in around(r, c):
        count += flood(i, j)
    return count

# Up, right, down and left, road or not.
#zh 上、右、下、左，先不管是不是路。
def around(r, c):
    return [
        (r - 1, c),
        (r, c + 1),
        (r + 1, c),
        (r, c - 1),
    ]

print("Squares flooded:", flood(*maze.entrance))
#zh= print("淹掉的方格数：", flood(*maze.entrance))
