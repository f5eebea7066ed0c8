from turtlemaze import load_maze, paint, show_maze

maze = load_maze()
show_maze()

parent = {maze.entrance: None}
stack = [maze.entrance]
while stack and maze.exit not in parent:
    r, c = stack.pop()
    paint(r, c, "khaki")
    for near in (r, c - 1), (r + 1, c), (r, c + 1), (r - 1, c):
        if maze.is_road(*near) and near not in parent:
            parent[near] = (r, c)
            stack.append(near)

square = maze.exit
while square in parent:
    paint(*square, "purple")
    square = parent[square]
