from turtlemaze import make_board, paint
from turtlemaze import param, show_list

rows = param("rows", 21, min=3, step=2)
cols = param("cols", 31, min=3, step=2)
make_board(rows, cols)

seen = [[False] * cols for _ in range(rows)]

def dig():
    stack = show_list([(1, 1)])
    seen[1][1] = True
    # While the stack is not empty:
    #   take a room and paint it,
    #   then for each new room around it:
    #     mark it, open the wall, and add it.
    #zh 只要栈还没空：
    #zh   取出一个房间并涂色，
    #zh   再对它周围的每个新房间：
    #zh     做记号，打通墙，放进栈里。

# The rooms up, right, down and left, inside or not.
#zh 上、右、下、左的房间，先不管在不在外墙以内。
def around(r, c):
    return [
        (r - 2, c),
        (r, c + 2),
        (r + 2, c),
        (r, c - 2),
    ]

# Is this square within the outer wall?
#zh 这个方格在外墙以内吗？
def inside(r, c):
    return 0 < r < rows - 1 and 0 < c < cols - 1

paint(1, 0)
paint(rows - 2, cols - 1)
dig()
