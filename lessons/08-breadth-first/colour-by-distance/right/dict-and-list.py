from turtlemaze import load_maze, paint
from turtlemaze import rainbow, show_maze

maze = load_maze()
show_maze()

distance = {maze.entrance: 0}
waiting = [maze.entrance]
while waiting:
    r, c = waiting.pop(0)
    paint(r, c, rainbow(distance[r, c] / 100))
    for near in (r, c - 1), (r + 1, c), (r, c + 1), (r - 1, c):
        if maze.is_road(*near) and near not in distance:
            distance[near] = distance[r, c] + 1
            waiting.append(near)
