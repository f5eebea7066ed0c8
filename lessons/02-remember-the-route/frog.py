from turtle import *
from turtlemaze import make_board, pick_cell

size, x0, y0 = make_board(1, 12)
goal = pick_cell("goal", (0, 9))[1]
stones = []

# Can hops of 5 and 3 get from stone n to the goal?
#zh 每次跳 5 格或 3 格，能从石头 n 跳到终点吗？
def reach(n):
    if n > goal:
        return False
    stones.append(n)
    print(stones)
    if n == goal:
        return True
    if reach(n + 5):
        return True
    if reach(n + 3):
        return True
    # Neither hop worked: take this stone back.
    #zh 两种跳法都不行：把这块石头拿掉。
    stones.pop()
    return False

print(reach(0))

# Draw the hops that are left in the list.
#zh 画出留在列表里的那几跳。
penup()
goto(x0, y0)
pendown()
pencolor("tomato")
pensize(6)
for k in range(1, len(stones)):
    hop = (stones[k] - stones[k - 1]) * size
    setheading(30 if hop > 0 else 210)
    circle(-abs(hop), 60)
