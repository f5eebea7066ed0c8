from turtlemaze import load_maze, paint, show_maze

maze = load_maze()
show_maze()

done = set()
todo = [maze.entrance]
while todo and maze.exit not in done:
    r, c = square = todo.pop()
    if square in done or not maze.is_road(r, c):
        continue
    done.add(square)
    paint(r, c, "plum")
    near = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
    todo.extend(reversed(near))
