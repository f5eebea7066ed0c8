from turtlemaze import make_board, param

rows, cols = param("rows", 5), param("cols", 7)
make_board(rows, cols)


def neighbours(r, c):
    return {(i, j) for i in range(rows) for j in range(cols) if abs(i - r) + abs(j - c) == 1}
