from turtlemaze import make_board, paint, param

rows = param("rows", 21, min=3, step=2)
cols = param("cols", 31, min=3, step=2)
make_board(rows, cols)

left = {(r, c) for r in range(1, rows, 2) for c in range(1, cols, 2)}

def dig(room):
    left.remove(room)
    r, c = room
    for dr, dc in (-1, 0), (0, 1), (1, 0), (0, -1):
        beyond = (r + 2 * dr, c + 2 * dc)
        if beyond in left:
            paint(r + dr, c + dc)
            dig(beyond)
    paint(r, c)

dig((1, 1))
paint(1, 0)
paint(rows - 2, cols - 1)
