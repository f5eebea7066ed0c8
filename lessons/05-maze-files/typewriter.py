from turtlemaze import make_board, paint

text = "**.*.\n..*.*\n*...*\n"
make_board(3, 5)

r = 0
c = 0
for character in text:
    if character == "\n":
        # A new line: one row down, back to the left.
        #zh 换行：往下一行，回到最左边。
        r += 1
        c = 0
    else:
        if character == "*":
            paint(r, c, "gold")
        c += 1
