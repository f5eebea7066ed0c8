from turtlemaze import make_board, paint

# The number of seats, then the row: x is taken.
#zh 先是座位数，再是这一排座位：x 表示有人。
text = "8\nxx..x...\n"

# A list that is True for each free seat, or None
# if the text is damaged.
#zh 返回一个列表，空座位是 True；
#zh 如果文本有损坏，就返回 None。
def parse_seats(text):
    lines = text.split("\n")
    count = int(lines[0])
    if len(lines[1]) != count:
        return None
    return [seat == "." for seat in lines[1]]

free = parse_seats(text)
print(free)
if free is not None:
    make_board(1, len(free))
    for c in range(len(free)):
        if free[c]:
            paint(0, c, "lightgreen")
