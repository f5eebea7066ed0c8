line = []

# There are count cards down. Can the rest be laid?
#zh 已经放好了 count 张卡片。剩下的能排好吗？
def lay(count):
    if count == 4:
        return True
    for card in [1, 2, 3, 4]:
        if fits(card):
            line.append(card)
            print(line)
            if lay(count + 1):
                return True
            # That led nowhere: take the card back.
            #zh 这样放行不通：把卡片撤回。
            line.pop()
    return False

# May this card go at the end of the line?
#zh 这张卡片可以接在最后面吗？
def fits(card):
    if not line:
        return True
    gap = abs(card - line[-1])
    return gap >= 2 and card not in line

print(lay(0))
