from collections import deque
from turtlemaze import load_maze, paint
from turtlemaze import show_list, show_maze

maze = load_maze()
show_maze()

def make_grid(value):
    return [
        [value] * maze.cols for _ in range(maze.rows)
    ]

# Has this square ever been in the queue?
#zh 这个方格进过队列吗？
seen = make_grid(False)
# From which square was it found?
#zh 它是从哪个方格发现的？
parent = make_grid(None)

# Visit squares until the exit turns up, and
# answer whether it did.
#zh 逐个访问方格，直到遇见出口；
#zh 返回有没有找到。
def search():
    queue = show_list(deque([maze.entrance]))
    r, c = maze.entrance
    seen[r][c] = True
    # Visit the square that has waited longest, and
    # let its new neighbours join the queue. Repeat.
    # queue.popleft() takes the oldest.
    #zh 访问等得最久的方格，让它的新邻居
    #zh 排到队尾。如此反复。
    #zh queue.popleft() 会取出最早的那个。
    return False

# Follow the links from the exit to the entrance.
#zh 顺着父链接，从出口走回入口。
def paint_path():
    square = maze.exit
    while square is not None:
        r, c = square
        paint(r, c, "tomato")
        square = parent[r][c]

def is_exit(r, c):
    return (r, c) == maze.exit

# Up, right, down and left, road or not.
#zh 上、右、下、左，先不管是不是路。
def around(r, c):
    return [
        (r - 1, c),
        (r, c + 1),
        (r + 1, c),
        (r, c - 1),
    ]

if search():
    paint_path()
else:
    print("Exit not found.")
    #zh= print("没有找到出口。")
