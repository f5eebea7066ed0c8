from turtlemaze import make_board, paint
from turtlemaze import param, show_list

rows = param("rows", 5)
cols = param("cols", 9)
make_board(rows, cols)

# The squares that are waiting for their turn.
#zh 等着轮到自己的方格。
stack = show_list([(0, 0)])

while stack:
    # Take the newest.
    #zh 取出最新的那个。
    r, c = stack.pop()
    paint(r, c, "skyblue")
    # A tooth hangs from every second column.
    #zh 每隔一列，向下长出一根梳齿。
    if c % 2 == 0 and r + 1 < rows:
        stack.append((r + 1, c))
    # The top row goes on to the right.
    #zh 最上面一行继续向右。
    if r == 0 and c + 1 < cols:
        stack.append((r, c + 1))
