from turtlemaze import erase, load_maze
from turtlemaze import paint, show_maze

maze = load_maze()
show_maze()
been = {maze.entrance}

def go_on(r, c):
    if (r, c) == maze.exit:
        return True
    for dr, dc in (0, -1), (1, 0), (0, 1), (-1, 0):
        step = (r + dr, c + dc)
        if maze.is_road(*step) and step not in been:
            been.add(step)
            paint(*step, "green")
            if go_on(*step):
                return True
            erase(*step)
    return False

paint(*maze.entrance, "green")
if not go_on(*maze.entrance):
    erase(*maze.entrance)
