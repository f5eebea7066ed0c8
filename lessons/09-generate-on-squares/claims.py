from collections import deque
from turtlemaze import make_board, paint
from turtlemaze import param, show_list

rows = param("rows", 5, min=3, step=2)
cols = param("cols", 5, min=3, step=2)
# "shift" takes from the front, as popleft does.
#zh "shift" 表示从队首取，也就是 popleft。
takes = param("takes", "pop", choices=["pop", "shift"])
make_board(rows, cols)

claimed = set()
waiting = show_list(deque([(1, 1)]))

# The first room to ask for (i, j) gets it.
#zh 哪个房间先来要 (i, j)，它就归哪个房间。
def claim(r, c, i, j):
    if i >= rows - 1 or j >= cols - 1:
        return
    if (i, j) in claimed:
        return
    claimed.add((i, j))
    print((r, c), "claims", (i, j))
    #zh= print((r, c), "认领了", (i, j))
    waiting.append((i, j))

while waiting:
    if takes == "pop":
        r, c = waiting.pop()
    else:
        r, c = waiting.popleft()
    paint(r, c, "skyblue")
    # Only right and down, and no wall is opened.
    #zh 只向右、向下，也不打通任何墙。
    claim(r, c, r, c + 2)
    claim(r, c, r + 2, c)
