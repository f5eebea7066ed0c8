from collections import deque
from turtlemaze import make_board, paint
from turtlemaze import param, show_list

rows = param("rows", 5, min=3, step=2)
cols = param("cols", 5, min=3, step=2)
use = param("use", "stack", choices=["stack", "queue"])
make_board(rows, cols)

seen = [[False] * cols for _ in range(rows)]
waiting = show_list(deque([(1, 1)]))

# The room (r, c) adds (i, j), if that one is new.
#zh 如果 (i, j) 是新房间，(r, c) 就把它放进去。
def add_if_new(r, c, i, j):
    if i < rows and j < cols and not seen[i][j]:
        seen[i][j] = True
        waiting.append((i, j))
        print((r, c), "adds", (i, j))
        #zh= print((r, c), "放入了", (i, j))

def take():
    if use == "stack":
        return waiting.pop()
    return waiting.popleft()

while waiting:
    r, c = take()
    paint(r, c, "skyblue")
    # Right, then down. No wall is opened.
    #zh 先向右，再向下。不打通任何墙。
    add_if_new(r, c, r, c + 2)
    add_if_new(r, c, r + 2, c)
