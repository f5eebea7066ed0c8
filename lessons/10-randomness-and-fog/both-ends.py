from collections import deque
from turtlemaze import make_board, paint, show_list

make_board(3, 11)
queue = show_list(deque())

def visit(room):
    r, c = room
    paint(r, c, "skyblue")
    print(r, c)

# The rooms arrive from left to right.
#zh 房间从左到右依次加入。
queue.append((1, 1))
queue.appendleft((1, 3))
queue.append((1, 5))
queue.appendleft((1, 7))
queue.append((1, 9))

visit(queue.pop())
visit(queue.popleft())
visit(queue.pop())
visit(queue.pop())
visit(queue.popleft())
