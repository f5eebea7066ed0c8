from collections import deque
from turtlemaze import load_maze, paint, show_maze

maze = load_maze()
show_maze()

seen = {maze.entrance}
paths = deque([[maze.entrance]])
while paths:
    path = paths.popleft()
    r, c = path[-1]
    paint(r, c, "khaki")
    if (r, c) == maze.exit:
        for square in path:
            paint(*square, "purple")
        break
    for near in (r, c - 1), (r + 1, c), (r, c + 1), (r - 1, c):
        if maze.is_road(*near) and near not in seen:
            seen.add(near)
            paths.append(path + [near])
