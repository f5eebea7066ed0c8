import random
import turtle as tt

from turtlemaze import make_board, param

rows, cols = param("rows", 15), param("cols", 20)
chance = param("loopChance", 0.1)
size, x0, y0 = make_board(rows, cols)


def dig(r, c):
    tt.goto(x0 + c * size, y0 - r * size)
    tt.pendown()
    choices = [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]
    random.shuffle(choices)
    for i, j in choices:
        if not (0 <= i < rows and 0 <= j < cols) or [i, j] in route[r][c]:
            continue
        if not route[i][j] or random.random() < chance:
            route[r][c].append([i, j])
            route[i][j].append([r, c])
            dig(i, j)
            tt.goto(x0 + c * size, y0 - r * size)


if __name__ == "__main__":
    route = [[[] for _ in range(cols)] for _ in range(rows)]
    tt.pencolor("ivory")
    tt.penup()
    dig(0, 0)
