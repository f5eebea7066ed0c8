from turtlemaze import fog, load_maze
from turtlemaze import reveal, show_maze

maze = load_maze()
show_maze()
fog()

# Light a strip: this square, and one on each side.
#zh 照亮一小条：这个方格，加上左右各一个。
def shine(r, c):
    for j in range(c - 1, c + 2):
        reveal(r, j)

# Carry the torch down a diagonal.
#zh 举着火把，沿对角线往下走。
last = min(maze.rows, maze.cols) - 2
for n in range(1, last + 1):
    shine(n, n)
