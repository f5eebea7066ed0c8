from turtlemaze import load_maze, paint
from turtlemaze import show_list, show_maze

maze = load_maze()
show_maze()

def make_grid(value):
    return [
        [value] * maze.cols for _ in range(maze.rows)
    ]

# Has this square ever been on the stack?
#zh 这个方格进过栈吗？
seen = make_grid(False)

# Visit squares until the exit turns up, and
# answer whether it did.
#zh 逐个访问方格，直到遇见出口；
#zh 返回有没有找到。
def search():
    stack = show_list([maze.entrance])
    r, c = maze.entrance
    seen[r][c] = True
    # While there is a square on the stack:
    #   1. Pop it, and paint it "skyblue".
    #   2. If it is the exit, return True.
    #   3. Mark and append each neighbour that is
    #      a road and has not been seen.
    #zh 只要栈里还有方格：
    #zh   1. 弹出一个，涂成 "skyblue"。
    #zh   2. 如果它是出口，返回 True。
    #zh   3. 邻居如果是路，又没发现过，
    #zh      就做上记号，用 append 压入栈中。
    return False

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
    print("Found the exit!")
    #zh= print("找到出口了！")
else:
    print("Exit not found.")
    #zh= print("没有找到出口。")
