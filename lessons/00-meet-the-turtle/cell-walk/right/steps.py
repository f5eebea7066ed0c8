from turtle import *
from turtlemaze import make_board, param, pick_cell

board = make_board(param("rows", 5), param("cols", 7))
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

cells = [pick_cell("start")]
for letter in param("moves", "RD"):
    (r, c), (dr, dc) = cells[-1], STEPS[letter]
    cells.append((r + dr, c + dc))

penup()
for r, c in cells:
    goto(board.x0 + c * board.size, board.y0 - r * board.size)
    pendown()
