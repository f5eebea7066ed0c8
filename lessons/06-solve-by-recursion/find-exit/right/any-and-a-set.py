from turtlemaze import load_maze, paint, show_maze

maze = load_maze()
show_maze()
been = set()

def reaches(square):
    if square in been or not maze.is_road(*square):
        return False
    been.add(square)
    paint(*square, "plum")
    r, c = square
    near = [(r, c - 1), (r + 1, c), (r, c + 1), (r - 1, c)]
    return square == maze.exit or any(map(reaches, near))

found = reaches(maze.entrance)
