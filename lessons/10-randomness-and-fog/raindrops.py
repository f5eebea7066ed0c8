import random
from turtlemaze import make_board, paint

make_board(10, 10)

dry = [(r, c) for r in range(10) for c in range(10)]

# A hundred drops fall on a hundred squares.
#zh 一百滴雨，落在一百个方格上。
for drop in range(100):
    n = random.randrange(len(dry))
    r, c = dry[n]
    paint(r, c, "skyblue")
