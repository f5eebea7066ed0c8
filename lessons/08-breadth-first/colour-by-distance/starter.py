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

# This paints one square. Go on until the queue is
# empty, giving each new neighbour its distance.
#zh 这里只涂了一个方格。请一直做到队列变空，
#zh 并给每个新邻居记下距离。
r, c = queue.popleft()
paint(r, c, rainbow(distance[r][c] / 60))
