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
# From which square was it found?
#zh 它是从哪个方格发现的？
parent = make_grid(None)

# Visit squares until the exit turns up, and
# answer whether it did.
#zh 逐个访问方格，直到遇见出口；
#zh 返回有没有找到。
def search():
    stack = show_list([maze.entrance])
    r, c = maze.entrance
    seen[r][c] = True
    while stack:
        r, c = stack.pop()
        paint(r, c, "skyblue")
        if is_exit(r, c):
            return True
        for i, j in around(r, c):
            if maze.is_road(i, j) and not seen[i][j]:
                seen[i][j] = True
                parent[i][j] = (r, c)
                stack.append((i, j))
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
    print("No way out.")
    #zh= print("走不出去。")
