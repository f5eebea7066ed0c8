from turtlemaze import maze_text, show_maze

# The maze as a picture.
#zh 迷宫画成图。
show_maze()

# The same maze as text, cut into lines.
#zh 同一个迷宫写成文本，再切成一行一行。
lines = maze_text().split("\n")
for line in lines:
    # The bars show where the line starts and ends.
    #zh 两条竖线标出这一行从哪里开始、到哪里结束。
    print("|" + line + "|", len(line))
