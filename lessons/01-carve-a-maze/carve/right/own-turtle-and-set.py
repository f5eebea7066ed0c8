import random
import turtle

import turtlemaze


def main():
    rows, cols = turtlemaze.param("rows", 15), turtlemaze.param("cols", 20)
    board = turtlemaze.make_board(rows, cols)
    pen = turtle.Turtle()
    seen = set()

    def centre(r, c):
        return board.x0 + c * board.size, board.y0 - r * board.size

    def dig(cell):
        seen.add(cell)
        r, c = cell
        for i, j in random.sample([(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)], 4):
            if i in range(rows) and j in range(cols) and (i, j) not in seen:
                pen.goto(centre(i, j))
                dig((i, j))
                pen.goto(centre(r, c))

    pen.speed(0)
    pen.color("white")
    pen.width(board.size // 2)
    pen.up()
    pen.goto(centre(0, 0))
    pen.down()
    dig((0, 0))
    turtle.done()


if __name__ == "__main__":
    main()
