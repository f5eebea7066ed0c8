from turtlemaze import load_maze, paint, show_maze

maze = load_maze()
show_maze()
order = []

def solve(r, c):
    if not maze.is_road(r, c) or (r, c) in order:
        return False
    order.append((r, c))
    return (
        (r, c) == maze.exit
        or solve(r - 1, c)
        or solve(r, c + 1)
        or solve(r + 1, c)
        or solve(r, c - 1)
    )

found = solve(*maze.entrance)
for r, c in order:
    paint(r, c, "skyblue")
