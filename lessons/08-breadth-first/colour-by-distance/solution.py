from collections import deque
from turtlemaze import load_maze, paint, rainbow
from turtlemaze import show_list, show_maze

maze = load_maze()
show_maze()

def make_grid(value):
    return [
        [value] * maze.cols for _ in range(maze.rows)
    ]

# Up, right, down and left, road or not.
#zh 上、右、下、左，先不管是不是路。
def around(r, c):
    return [
        (r - 1, c),
        (r, c + 1),
        (r + 1, c),
        (r, c - 1),
    ]

# Steps from the entrance; -1 means not seen yet.
#zh 离入口有几步；-1 表示还没发现。
distance = make_grid(-1)
r, c = maze.entrance
distance[r][c] = 0
queue = show_list(deque([maze.entrance]))

while queue:
    r, c = queue.popleft()
    paint(r, c, rainbow(distance[r][c] / 60))
    for i, j in around(r, c):
        if maze.is_road(i, j) and distance[i][j] == -1:
            distance[i][j] = distance[r][c] + 1
            queue.append((i, j))
