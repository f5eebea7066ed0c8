from turtlemaze import make_board, maze_text, paint

lines = maze_text().splitlines()[1:]
rows, cols = len(lines), len(lines[0])
doors = {(1, 0): "lime", (rows - 2, cols - 1): "red"}
make_board(rows, cols)

for r, line in enumerate(lines):
    for c, character in enumerate(line):
        if character == " ":
            paint(r, c, doors.get((r, c), "white"))
